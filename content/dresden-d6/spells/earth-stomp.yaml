name: Earth Stomp
summary: The ground opens in a cone, and closes over anyone who falls.
purposes: [attack, control]
source: rulebook
description: Donald Morgan, never a subtle man, has the ground swallow his target and crush it.
skill: Evocation
elements: [Earth]
dice: 8D
shape: cone
range: 8"
gestures: Stamp a foot
focus: None?
difficulty: 24
mojo: 8
effect: >-
  The ground heaves in a cone that starts at the caster’s foot. Anyone in it must beat a difficulty of 8D to
  stay upright, or drop into a crack that closes over them. Digging out is 8D as well.
note: >-
  It could cover an area instead. A focus would lower both difficulty and Mojo; nobody knows whether Morgan
  uses one.
