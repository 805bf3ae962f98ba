asks:
  spells/dreamless-sleep-easy:
    - stop nightmares
    - help someone sleep
    - peaceful night
    - cure insomnia
  spells/dreamless-sleep-weapons-grade:
    - guard my dreams from attack
    - psychic protection while asleep
    - keep a nightmare demon out
    - dream invasion
  spells/earth-stomp:
    - earthquake attack
    - ground swallows him
    - bury an enemy
    - Morgan's spell
    - crush with rock
  spells/entanglement:
    - tie someone up
    - stop him running away
    - root in place
    - hold person
    - restrain or immobilize
    - non lethal capture
  spells/entropy-curse-mild:
    - give someone bad luck
    - jinx
    - cause small accidents
    - unlucky curse
  spells/entropy-curse-weapons-grade:
    - kill by freak accident
    - lethal bad luck
    - assassinate from afar
    - deadliest curse
  spells/entropy-shield:
    - water barrier
    - disintegrate bullets
    - Ramirez's defence
    - dissolve incoming attacks
  spells/extended-divination:
    - watch someone in a mirror
    - scrying spell
    - long range spying
    - magical stakeout
  spells/faerie-trapping-spell:
    - catch a fairy
    - trap Toot Toot
    - lure a pixie
    - capture one of the little folk
  spells/fuego:
    - fireball
    - shoot fire
    - Harry's flame attack
    - burn an enemy
    - heat ray
  spells/grasping-branches:
    - animate a tree
    - plants attack
    - vines grab him
    - nature spell
  spells/harry-blinds-the-loup-garou:
    - blind an enemy
    - take away his sight
    - stop a werewolf
    - blindness curse
  spells/harrys-tracking-spell:
    - find someone with their hair
    - locate a missing person
    - magic compass
    - follow a suspect
    - where is the kidnapped child
  spells/heart-exploding-spell:
    - kill from a distance
    - rip out a heart
    - Storm Front murder
    - remote assassination
  spells/hyperawareness:
    - danger sense
    - faster reflexes
    - heighten my senses
    - spider sense
    - buff my dodge
  spells/illumina-magnus:
    - detect magic
    - reveal magical residue
    - crime scene traces
    - was a spell cast here
  spells/memorium:
    - raise angry ghosts
    - vengeful dead attack
    - rouse a killer's victims
    - spirits take revenge
  spells/mind-fog:
    - confuse a crowd
    - daze bystanders
    - stupefy witnesses
    - mass stupor
  spells/nevernever-crossover-detection:
    - sense a portal opening
    - alarm for things crossing over
    - detect arriving spirits
    - warn of a rift
  spells/orbius:
    - suffocate someone
    - choke with goo
    - smother his face
    - gag a caster with slime
  spells/phobophage-redirection:
    - send monsters back at their summoner
    - turn fear eaters away
    - redirect fetches
    - return to sender
  spells/quick-veil:
    - invisibility spell
    - vanish for a round
    - Molly's disappearing trick
    - hide fast
  spells/reading-the-dead-eyes:
    - what did the victim last feel
    - examine a corpse
    - final moments before death
    - magical autopsy
  spells/reiki-healing-spell:
    - healing spell
    - cure wounds
    - lay on hands
    - restore an ally's mojo
    - massage away injury
  spells/rifflitum:
    - Harry's shield spell
    - block bullets
    - force barrier
    - deflect a blow
  spells/sakadachi:
    - reverse gravity
    - make enemies fall upward
    - slam into the ceiling
    - antigravity attack
  spells/whirlwind:
    - tornado
    - wind attack
    - blow enemies away
    - gust that throws people
    - cyclone
  spells/zombie-animation:
    - raise the dead
    - necromancy spell
    - make an undead servant
    - reanimate a corpse
