name: Newspaper Boat
summary: A folded paper boat swells to carry four people for an hour.
purposes: [movement]
source: ours
description: >-
  You can still read the racing results along the side.
skill: Conjuration/Summoning
elements: [Water]
object: vehicle
scale: car
range: touch
duration: 1 hour
gestures: Fold the boat and launch it
material: A sheet of newspaper
effect: >-
  The boat swells to hold four people. It has no engine and no oars, so bring something to paddle with. Calm
  water needs no roll. In a current or a swell, whoever steers rolls Moderate Reflexes, and on a failure
  someone goes over the side.

  Running water wears at magic. On a river, each failed roll also halves the time that the boat has left, and
  the print starts to run.
