name: Taste of Iron
summary: A nail held in the teeth clears a faerie’s glamour from a willing mind.
purposes: [defence]
source: ours
description: It is hard to be swept off your feet while your fillings hurt.
skill: Enchantment
elements: [Metal]
dice: 4D
enchantment: easy
range: touch
duration: 1 hour
material: An iron nail, which rusts away
effect: >-
  While a willing person bites on the nail, every faerie glamour, tune and come-hither must beat 4D before it
  reaches their Willpower at all. A charm that already has them is tested at the first taste. Mortal magic and
  a vampire’s allure go down as smoothly as ever.

  They cannot speak clearly, eat or say a spell’s words without dropping it, which ends the spell. Every
  faerie present smells the iron and takes it personally.
