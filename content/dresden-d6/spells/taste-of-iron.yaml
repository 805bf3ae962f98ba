name: Taste of Iron
summary: A nail held in the teeth clears a faerie’s glamour from a willing mind.
purposes: [defence]
source: ours
description: >-
  Grandmothers knew this one, and never thought of it as magic.
skill: Enchantment
elements: [Metal]
dice: 4D
enchantment: easy
range: touch
duration: 1 hour
material: An iron nail, which rusts away
effect: >-
  A willing person holds the nail between their teeth, and adds the spell’s dice to Willpower against faerie
  glamour, music and allure. Someone already charmed rolls again at once. It does nothing against mortal magic
  or a vampire’s charms.

  They cannot speak clearly, eat or say a spell’s words without dropping it, which ends the spell. Every
  faerie present smells the iron and takes it personally.
