name: Every Pigeon in the Square
summary: A flock of city birds wheels over one person for an hour, so you can tail them from afar.
purposes: [information, summoning]
source: ours
description: >-
  The ancients summoned eagles. The ancients did not have to work with what is available downtown.
skill: Conjuration/Summoning
elements: [Air]
dice: 3D
range: 10"
duration: 1 hour
material: A bag of crumbs, some of them flicked onto the quarry’s coat
effect: >-
  By daylight, the birds become convinced that one person in range is about to feed them. They circle above
  that person, or line the gutter of any building that they enter, and can be seen from streets away. Add 3D
  to Search to keep the trail. The quarry must beat 3D with Perception to make anything of it, and can lose
  them underground or in a fast car.

  These are real birds. If one is killed, no pigeon in that neighbourhood will answer you again.
