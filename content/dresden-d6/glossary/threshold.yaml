name: Threshold
definition: The natural barrier around a home. It hinders veils and divination, and anchors wards.
see: rules/wards#size-and-place
base-game: yes
