name: First Spark
summary: Runs a fire backwards in its own ruins, to show where it began and what lit it.
purposes: [information]
source: ours
description: The report says faulty wiring. The report always says faulty wiring.
skill: Divination
elements: [Fire]
divination: object reading week
shape: area 4
range: touch
duration: 1 round
gestures: Strike a spent match backwards
effect: >-
  Stand where something burned within the week. Pale flames fill the area and shrink back the way that they
  came, to a single point. Roll Investigation as they go out: Easy to tell an accident from arson, Moderate to
  name the fuel or know it for a spell, Difficult to glimpse the hand that lit it. Never the face.

  Whoever was caught in the fire is in the showing too. If anyone died, make a Moderate Willpower roll or shut
  your eyes before the end, and it will not show twice.
