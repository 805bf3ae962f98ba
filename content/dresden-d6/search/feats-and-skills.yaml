asks:
  feats/apprentice-wizard:
    - wizard in training
    - student of a master
    - novice
    - young trainee
    - teenage pupil
    - Doom of Damocles
    - two elements and two skills
    - play someone like Molly
    - padawan
  feats/focused-practitioner:
    - one element specialist
    - pyromancer or ectomancer
    - hedge mage
    - narrow caster
    - only does one kind of magic
    - single theme
    - evocation plus one skill
    - minor league caster
    - kinetomancer
  feats/magically-sensitive:
    - entry feat for magic
    - minor talent
    - prerequisite for casting
    - slight psychic gift
    - one point power
    - roll 4D6 for my pool
    - inhuman bloodline
    - first feat to take
    - latent ability
  feats/sorcerer:
    - self taught caster
    - outside the Council
    - rogue mage
    - untrained generalist
    - full spectrum without schooling
    - starts with two foci
    - three skills two elements
    - unaffiliated
    - back alley spellslinger
  feats/wizard:
    - full Council member
    - strongest caster
    - play someone like Harry
    - requirements to be a wizard
    - four skills three elements
    - graduate from apprentice
    - top tier feat
    - ancient bloodline
    - fully trained
  skills/alteration:
    - skill for buffs
    - shapeshift
    - transform a body
    - make someone stronger
    - turn into an animal
    - physical change
    - enhance an ally
    - toughen skin
    - modify matter
  skills/conjuration-summoning:
    - skill for calling creatures
    - skill to create things
    - summoner
    - conjurer
    - bring beings or objects
    - what to roll for ectoplasm
    - demonologist
    - creation school
  skills/craft-item:
    - skill for making gear
    - artificer
    - enchanter's skill
    - smithing
    - what to roll to build a wand
    - item creation ability
    - tinkerer
    - maker
  skills/divination:
    - skill for scrying
    - seer
    - detection school
    - skill for finding things
    - what to roll to track
    - oracle
    - sensing school
    - information skill
  skills/enchantment:
    - skill for mind magic
    - illusion school
    - charm skill
    - mentalist
    - what to roll for a veil
    - control behaviour
    - beguiler
    - influence school
  skills/evocation:
    - combat magic
    - attack skill
    - blasting
    - battle spells
    - what to roll for a fireball
    - fast offensive school
    - evoker
    - nuker
  skills/potions:
    - alchemy skill
    - brewer
    - skill for elixirs
    - alchemist
    - what to roll to brew
    - herbalist
    - ingested magic
    - apothecary
  skills/ritual:
    - thaumaturgy skill
    - ceremonial school
    - slow magic skill
    - ritualist
    - what to roll for a ceremony
    - group working ability
    - thaumaturge
    - long casting school
  skills/wards:
    - protection skill
    - abjuration
    - defensive school
    - barrier skill
    - what to roll to protect a home
    - interfere with other spells
    - warder
    - security school
