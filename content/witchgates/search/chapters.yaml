asks:
  rules/constructs:
    - make a golem
    - raise a zombie
    - summon an elemental
    - animate a creature
    - minion rules
    - stat block for my pet
  rules/constructs#control:
    - how do I command my golem
    - does it act on its own
    - who plays the minion
    - control several at once
    - does giving orders need concentration
    - mindless puppet
    - give it intelligence
    - will my zombie obey
    - take over an army with one action
    - forgot the control component
  rules/constructs#creation-points:
    - how many points to build my golem
    - simple or complex
    - what decides the tier
    - get more build points
    - free skill
    - budget for a minion's stats
    - hits needed for a better creature
    - convert potential into points
  rules/constructs#health:
    - how many hit points does my golem have
    - make my minion tougher
    - buy stress boxes
    - how much damage can it take
    - durability
    - cost of a wound box
    - tiny but sturdy
    - HP for a skeleton
    - wound track
    - mental boxes
  rules/constructs#skills:
    - teach my construct a skill
    - highest skill level for a minion
    - skill cap
    - make my zombie better at fighting
    - cost to raise a level
    - what can my golem do
    - can it reach level 3
    - train my pet
    - add an ability
  rules/constructs#strength-and-damage:
    - how hard does my golem hit
    - make my minion stronger
    - how much can it lift
    - construct attack
    - can creation points buy damage
    - zombie bite
  rules/constructs#spirits:
    - summon a ghost
    - do spirits use creation points
    - spirit rank
    - stats for an ephemeral being
    - spirit mage's summons
    - build a phantom
    - wraith stats
    - are ghosts constructs
  rules/enchanting:
    - make a magic item
    - how much mana does enchanting cost
    - enchant a sword
    - control an enchantment directly
    - invest mana
    - how many can I have
  rules/enchanting#anchors:
    - can I enchant metal or stone
    - what counts as organic
    - wood bone or leather
    - what holds the spell
    - where is range measured from
    - enchant a steel sword
    - put it on a living person
    - what materials work
    - plastic or glass
    - does it work on a gem or coin
    - must it be once living
    - reshape the object
  rules/enchanting#ending-an-enchantment:
    - get my mana back
    - turn off an enchantment
    - item was destroyed
    - cancel from a distance
    - how long must I rest
    - disenchant
    - reclaim an unused rune
    - remove a spell from an object
    - anchor burned or broke
    - undo it
    - do I have to touch it
    - instant refund
    - someone smashed my item
    - free up locked mana
  rules/enchanting#permanent-enchantments:
    - make a spell last forever
    - always on effect
    - aura around an object
    - buff whoever wears or holds it
    - keep it up without concentrating
    - passive magic item
    - affect an area
    - ring that always works
    - share the effect with people nearby
    - does it need upkeep
  rules/enchanting#stored-enchantments:
    - save a spell for later
    - one use scroll
    - can a non mage use my rune
    - how do I trigger it
    - who picks the target
    - set off several together
    - how big is a rune
    - give a spell to a friend
    - avoid the splice risk
    - magic grenade
  rules/enchanting#blood-runes:
    - draw a rune on a wall or metal door
    - write in my blood
    - how long does it last before drying
    - trap that goes off when hit
    - rune on something inorganic
    - set off by accident
    - paint a bigger one
    - no organic anchor available
    - scribble on concrete
    - does it fade
    - someone kicks the door it is on
  rules/spell-potential:
    - what is spell potential
    - make my spell more powerful
    - how do spells get their stats
  rules/spell-potential#what-every-spell-starts-with:
    - base damage of a spell
    - what does 1|3 mean
    - default stats
    - how much can telekinesis lift
    - bashing or severe
    - spell with no points spent
    - mental or physical harm
    - starting strength
  rules/spell-potential#spending-it:
    - what can I buy with my points
    - where does potential come from
    - upgrade a fireball
    - buy the same thing twice
    - do purchases stack
    - allocate points
    - must I justify it
    - list of upgrades
  rules/spell-potential#damage:
    - make it hit harder
    - raise low or high damage
    - can minimum exceed maximum
    - does one point raise both
    - more hurt from my bolt
    - increase damage
    - bigger numbers
    - two damage values
    - cost to boost the hit
  rules/spell-potential#avoid-dc:
    - make my spell harder to dodge
    - can the target evade
    - improve accuracy
    - highest DC allowed
    - saving throw
    - stop them escaping the blast
    - can I go above 3
    - make sure it lands
    - they keep getting out of the way
  rules/spell-potential#armour:
    - protect myself with a spell
    - magic shield
    - does armour stop fire or lightning
    - resistance to one element
    - guard against mental attacks
    - normal versus typed
    - reduce incoming damage
    - does a ward stop burning
    - electricity goes through
    - defensive spell
