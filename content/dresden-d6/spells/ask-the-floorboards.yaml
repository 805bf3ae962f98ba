name: Ask the Floorboards
summary: A wooden room repeats the loudest minute of its last six months.
purposes: [information]
source: ours
description: >-
  Old houses do not creak for no reason. They are going over it again.
skill: Divination
elements: [Wood]
divination: object reading months
range: touch
duration: 1 minute
effect: >-
  Lay your cheek on a wooden floor, door or table. It gives back the loudest minute that it has known in six
  months, in creaks and groans. Blows, falls and the number of voices are plain. Catching the words takes
  Moderate Perception, and knowing a voice Difficult.

  You cannot choose the minute, and a good party will drown out a quiet murder. It plays at the original
  volume, for the neighbours too.
