asks:
  feats/apprentice-wizard:
    - wizard in training
    - student of a master
    - novice
    - young trainee
  feats/focused-practitioner:
    - one element specialist
    - pyromancer or ectomancer
    - hedge mage
    - narrow caster
  feats/magically-sensitive:
    - entry feat for magic
    - minor talent
    - prerequisite for casting
    - slight psychic gift
  feats/sorcerer:
    - self taught caster
    - outside the Council
    - rogue mage
    - untrained generalist
  feats/wizard:
    - full Council member
    - strongest caster
    - play someone like Harry
    - requirements to be a wizard
  skills/alteration:
    - skill for buffs
    - shapeshift
    - transform a body
    - make someone stronger
    - turn into an animal
  skills/conjuration-summoning:
    - skill for calling creatures
    - skill to create things
    - summoner
    - conjurer
  skills/craft-item:
    - skill for making gear
    - artificer
    - enchanter's skill
    - smithing
  skills/divination:
    - skill for scrying
    - seer
    - detection school
    - skill for finding things
  skills/enchantment:
    - skill for mind magic
    - illusion school
    - charm skill
    - mentalist
  skills/evocation:
    - combat magic
    - attack skill
    - blasting
    - battle spells
  skills/potions:
    - alchemy skill
    - brewer
    - skill for elixirs
    - alchemist
  skills/ritual:
    - thaumaturgy skill
    - ceremonial school
    - slow magic skill
    - ritualist
  skills/wards:
    - protection skill
    - abjuration
    - defensive school
    - barrier skill
