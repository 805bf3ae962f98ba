name: Maneuver
aliases: [manoeuvre]
definition: An action or spell that puts an aspect on a character or a scene.
see: rules/maneuvers
base-game: yes
