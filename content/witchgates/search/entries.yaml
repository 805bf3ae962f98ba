asks:
  enchanting/anchor:
    - object that holds the magic
    - organic vessel
    - what the enchantment is attached to
    - item carrying my mana
    - does it have to be alive
  enchanting/blood-rune:
    - glyph painted in blood
    - half hour rune
    - fragile trap on stone
    - smear a sigil on steel
    - explodes when damaged
  enchanting/permanent:
    - endless spell
    - self sustaining magic
    - lasting enchanted item
    - never wears off
    - continuous effect
  enchanting/stored:
    - single use spell
    - consumable rune
    - break to cast
    - delayed casting
    - prepare in advance
  purchases/ammo:
    - conjure bullets
    - create arrows
    - out of ammunition
    - reload with magic
    - make projectiles
    - supply a gun or bow
  purchases/armour-piercing:
    - ignore armour
    - punch through plate
    - bypass protection
    - penetrate defences
    - heavily armoured enemy
    - get past soak
  purchases/armour:
    - buy protection
    - cost of a point of armour
    - soak physical hits
    - mind shield
    - toughen my skin
  purchases/avoid-dc:
    - buy accuracy
    - cost to raise the DC
    - undodgeable
    - homing spell
    - hard to evade
  purchases/creation-points:
    - buy extra construct points
    - spend potential on my golem
    - bigger budget for a minion
    - exchange rate
    - more points for health and skills
  purchases/damage:
    - cost of extra damage
    - buy a harder hit
    - deadlier spell
    - raise the minimum
    - raise the top end
  purchases/defensive-checks:
    - bonus to my dodge
    - make me harder to hit
    - buff my defence rolls
    - improve parry
    - evasion boost
  purchases/strength:
    - lift something heavy
    - stronger telekinesis
    - push a car
    - move a boulder
    - more force
    - carry more weight
  purchases/typed-armour:
    - fire resistance
    - protect against lightning
    - fireproof
    - resist cold or acid
    - elemental protection
    - ward off one damage type
  tiers/simple:
    - basic minion
    - weak construct
    - low tier
    - four hits or fewer
  tiers/complex:
    - advanced minion
    - powerful construct
    - high tier
    - five hits or more
  spells/doorbreaker-rune:
    - blast a door open
    - breach charge
    - blood rune example
    - force an entrance
  spells/fireball:
    - fire attack
    - sample damage spell
    - throw flame
    - burn an enemy
  spells/hearthward-cloak:
    - protective clothing
    - fire resistant garment
    - sample permanent item
    - enchanted cape
  constructs/hungry-corpse:
    - sample zombie
    - undead stats
    - shambling ghoul
    - reanimated body
  constructs/oak-golem:
    - wooden guardian
    - sample tank minion
    - tree bodyguard
    - big construct stats
  constructs/paper-wren:
    - spy bird
    - origami scout
    - tiny familiar
    - flying messenger
  tables/anchors:
    - list of valid materials
    - is this organic
    - allowed substances
    - wool or iron
  tables/construct-tiers:
    - points by tier
    - simple versus complex
    - tier chart
    - glances needed
  tables/creation-points:
    - construct price list
    - cost of health and skills
    - minion upgrade chart
  tables/enchanting:
    - hours of rest
    - mana per enchantment
    - enchanting numbers
  tables/enchantments:
    - compare enchantment types
    - rune versus permanent
    - kinds of enchantment
  tables/spell-basics:
    - default values chart
    - baseline numbers
    - starting damage and DC limit
  tables/spell-potential:
    - upgrade price list
    - purchase chart
    - what each point gives
