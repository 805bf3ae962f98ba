# An example. Change it, copy it or delete it.
name: Frost Step
source: our-table
skill: Evocation
elements: [Water]
dice: 3D
duration: 1 round
gestures: Sweep one foot along the ground
effect: Ice spreads under the target, who must beat 3D with Reflexes or fall.
