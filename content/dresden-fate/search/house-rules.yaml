asks:
  house-rules/a-stunt-for-crafters:
    - good stunt for an item maker
    - be better at crafting
    - artificer build
    - what should an enchanter take
    - more efficient items
  house-rules/alternative-casting-paradigms:
    - use a different skill to cast
    - replace discipline or conviction
    - cast with performance or another stat
    - swap lore for scholarship
    - bard who casts by singing
    - move trappings
    - change my casting skill
  house-rules/always-on-items:
    - permanent magic item
    - passive enchantment
    - item that works all the time
    - constant armor without charges
    - continuous effect
    - never runs out
    - ring that is constantly active
    - unlimited uses
  house-rules/aspects-as-fuel:
    - power a spell with anger
    - use my emotions to cast
    - tag a scene aspect for magic
    - channel pain or fear
    - draw on a storm or the surroundings
    - can any aspect boost a spell
    - rage into a fireball
    - invoke for extra power
  house-rules/attacks-cannot-be-extended:
    - make an attack last several rounds
    - damage over time
    - keep a fire burning on him
    - prolong a blast
    - sustain a beam next exchange
    - ongoing damage spell
    - add duration to an attack
    - lingering poison or acid
    - hurt him every round
    - pay shifts to keep it going
  house-rules/casting-through-a-block:
    - do I take stress if my spell is blocked
    - roll control first
    - he is blocking my casting
    - attack through an anti magic field
    - power equals the block strength
    - failed to get past can I do something else
    - back out of a spell
    - waste stress on a stopped spell
    - cast while grappled or suppressed
  house-rules/conjured-weapons-and-armor:
    - create a sword from ectoplasm
    - how good is a conjured blade
    - weapon rating of a summoned gun
    - magic up some plate mail
    - better than the real thing
    - maximum armor value for created gear
    - make a super sword with magic
    - weapon 5 knife
    - summoned gear limits
  house-rules/cost-of-sponsored-magic:
    - how much refresh for sponsored magic
    - is it 4 or 5
    - price of a patron's power
    - discount if I already have evocation
    - what does hellfire or seelie magic cost
    - refresh for a pact
    - how expensive is a patron
    - minus five
  house-rules/craft-only-what-you-can-cast:
    - make an item for a spell I cannot cast
    - what can I put in a potion
    - can a channeler make enchanted items
    - pure crafter with no spells
    - do I need thaumaturgy to craft
    - item outside my theme
    - brew with only evocation
    - take crafting as my ritual
  house-rules/custom-lawbreaking-power:
    - alternative to the Lawbreaker power
    - homebrew power for a warlock
    - special ability after breaking a law
    - replacement for lawbreaker
  house-rules/custom-sponsored-magic:
    - invent my own sponsor
    - homebrew a patron
    - tweak an existing sponsored magic
    - my god is not on the list
    - design a new pact
    - reskin
  house-rules/defensive-and-reflexive-blocks:
    - raise a shield as a reaction
    - cast a shield when attacked
    - block out of turn
    - defend with magic instead of dodging
    - interrupt with a barrier
    - last second shield
    - instant defence
  house-rules/evothaum-bonuses:
    - which focus applies to a fast ritual
    - do element and thaumaturgy bonuses stack
    - use my fire specialization for evothaum
    - offensive or defensive focus
    - add both bonuses
    - which control bonus at combat speed
    - double dip
    - ritual or evocation specialization
  house-rules/evothaum-durations:
    - how long does a fast ritual last
    - when does evothaum wear off
    - one exchange or a whole scene
    - duration of quick thaumaturgy
    - does it expire like an evocation
  house-rules/evothaum-without-a-sponsor:
    - fast rituals with no patron
    - get evothaum on my own
    - independent wizard wants quick thaumaturgy
    - do I need a sponsor for it
    - self taught combat rituals
  house-rules/examples-in-your-story:
    - the sample spell in the book does it
    - are the book's examples legal
    - example contradicts the rules
    - can I copy a spell from the core book
    - printed items are wrong
    - precedent
  house-rules/forced-movement:
    - push an enemy off a roof
    - throw someone through a window
    - knock him back a zone
    - shove with force or wind
    - how many shifts to move two zones
    - blast through a door or fence
    - pull him towards me
    - fling down the stairs
    - toss around a corner
    - does a border make it harder
  house-rules/free-one-stress-spells:
    - cast without taking stress
    - spend a fate point instead of stress
    - stress track is full can I still cast
    - can a rote be free
    - cast on credit
    - out of fate points and someone will die
    - no cost small spell
    - avoid the mental hit
    - desperate emergency casting
    - tiny spell for a fate chip
    - owe the GM a compel
  house-rules/frequency-and-potions:
    - drink a potion twice
    - more uses from one potion
    - split a potion with a friend
    - what does frequency do
    - make a brew last longer
    - spend fate points for a stronger potion
    - extra doses
    - exceed the strength cap
  house-rules/lawbreakers-as-player-characters:
    - can I play a warlock
    - dark past backstory
    - my character killed with magic years ago
    - play a necromancer or evil wizard
    - reformed black mage
    - morally grey spells
    - keep breaking the laws
    - Doom of Damocles
  house-rules/lawbreaking-changes-an-aspect:
    - do I have to take Lawbreaker
    - I killed a man with magic what now
    - rewrite an aspect
    - penalty for breaking a law
    - do I lose refresh
    - is the power mandatory
    - tainted by black magic
    - invaded someone's mind what happens to my sheet
    - change my high concept
  house-rules/laws-bind-every-mortal:
    - do the laws apply to non wizards
    - I am not in the White Council
    - can a vampire be a lawbreaker
    - who is subject to the laws
    - nobody saw me do it
    - outside Warden jurisdiction
    - am I exempt
  house-rules/magical-maneuvers-are-sticky:
    - maneuver tied the defence
    - is my aspect fragile
    - how long does a spell's aspect stay
    - enemy tries to remove my maneuver
    - do I reroll when opposed
    - what does he roll against to shake it off
    - zero shifts
    - clear a magical aspect
    - draw on the roll
    - does it vanish after one tag
  house-rules/mental-spells:
    - attack someone's mind with spirit
    - can I deal mental stress with evocation
    - mind control or telepathy
    - psychic blast
    - put someone to sleep
    - read thoughts in combat
    - cause fear
    - what do I need for mind magic
    - charm or dominate a guard
    - mess with memories
    - illusion in his head
  house-rules/mixing-potions:
    - drink two potions at once
    - do potions stack
    - take another while the first is active
    - side effects
    - overdose
    - get sick from brews
    - combine elixirs
    - toxicity
    - second drink before the first wears off
    - buff on top of a buff
  house-rules/mixing-refinement-points:
    - learn a new element
    - get another rote
    - one focus slot and one specialization
    - split a refinement
    - trade a point for something else
    - add a fourth element
    - more signature spells
    - half and half
  house-rules/no-power-spell:
    - can I take Molly's power
    - buy a single spell as a power
    - is Power Spell allowed
    - banned powers
    - one spell for refresh
  house-rules/one-focus-item-per-spell:
    - use my staff and rod together
    - do foci stack
    - wand in each hand
    - combine two focus bonuses
    - dual wield
    - power from one and control from another
    - multiple foci
    - ring and wand on the same cast
    - how many implements at once
  house-rules/other-sets-of-elements:
    - use Chinese elements
    - wood and metal
    - different elemental tradition
    - invent my own elements
    - non western wizard
    - replace fire air earth water spirit
    - ice or shadow
  house-rules/paranet-papers-apply:
    - do we use the Paranet Papers
    - are the updated casting rules in force
    - is the supplement legal
    - third book changes
    - which expansions are allowed
  house-rules/reactive-items:
    - armor that triggers when I am hit
    - failed my dodge can my item save me
    - enchanted coat blocks a bullet
    - does activating take an action
    - automatic shield
    - protect the whole group with my amulet
    - how many attacks does one charge cover
    - contingency
    - duster
    - ring that saves me after the roll
    - stretch it over several hits
    - cover my allies
  house-rules/refinement-and-pyramids:
    - how many times can I take refinement
    - can a sorcerer or focused practitioner buy it
    - is there a cap
    - do I need a justification
    - refinement with channeling only
    - maximum specialization
    - sponsored caster's pyramids
  house-rules/refinement-on-an-item-of-power:
    - put refinement in my artifact
    - specializations from a relic
    - focus slots on a magic sword
    - qualify for mental toughness with an item
    - move the slots to another focus
    - size limit
  house-rules/ritual-bonuses-boost-power:
    - channel more power per exchange in a ritual
    - focus for thaumaturgy power
    - finish a ritual faster
    - specialize in power instead of complexity
    - what can a ritual focus improve
  house-rules/shapeshifting:
    - turn into an animal
    - change my form
    - polymorph someone
    - become a wolf
    - which transformation rules
    - disguise my body
  house-rules/skill-replacement-spells:
    - use magic instead of a skill roll
    - spell to pick a lock
    - substitute a ritual for a check
    - replace athletics with magic
    - fake a skill
  house-rules/soulfire-rules:
    - how does soulfire work
    - angelic power
    - heaven's fire
    - which version of soulfire
    - holy sponsor
  house-rules/sponsors-approval:
    - can my patron refuse a spell
    - use the magic against my sponsor's wishes
    - do I need permission
    - veto
    - cast something off agenda
    - does the queen have to agree
    - Mab would not like this spell
    - patron says no
  house-rules/summoning:
    - call up a demon
    - summon a minion
    - bind a spirit
    - pet or familiar rules
    - raise a creature to fight for me
  house-rules/wardens-may-craft-their-swords:
    - make my own Warden blade
    - do I have to buy the sword
    - forge a silver sword
    - build an anti magic blade
    - custom weapon for a Warden
  house-rules/what-evothaum-means:
    - what is evothaum
    - define evothaum
    - evocation's speed and methods
    - meaning of the word
    - ritual as quick as a blast
