asks:
  rules/casting:
    - how do I cast a spell
    - what do I roll to cast
    - conviction and discipline
    - call up power and control it
  rules/casting#paying-for-a-spell:
    - how much stress does a spell cost
    - what do I spend to cast
    - ways to make casting cheaper
    - is there mana
    - running out of mental boxes
    - price of magic
    - fuel options
    - does casting hurt
  rules/casting#through-a-block:
    - something is stopping me casting
    - get a spell past a barrier
    - enemy is suppressing my magic
    - cast while blocked
    - how much power to get through
    - redirect a spell
    - beat a shield
  rules/casting#evocation:
    - what can combat magic not do
    - limits on quick magic
    - battle spell changes
    - restrictions on blasting
    - what is different for evokers
    - fast magic house rules
  rules/lawbreaking:
    - what happens if I break a Law of Magic
    - killed someone with a spell
    - black magic consequences
    - seven laws
    - going dark
    - warlock rules
    - corruption
    - will the Wardens come for me
  rules/maneuvers:
    - magical maneuver rules
    - create an advantage with magic
  rules/maneuvers#placing-one:
    - put an aspect on someone with a spell
    - tied the roll on a maneuver
    - fragile or sticky
    - debuff an enemy
    - does my aspect stay
    - create a scene aspect with magic
    - remove a magical aspect
  rules/maneuvers#moving-a-target:
    - push someone with wind
    - knock an enemy back
    - how many shifts to shove
    - throw him across the room
    - blast into the next zone
    - telekinesis on a person
    - drag a foe
  rules/refinement:
    - improve my wizard
    - advancement for casters
    - level up my magic
  rules/refinement#spending-it:
    - what does refinement buy
    - how many points per refinement
    - get more focus slots
    - spend my upgrade
    - options when I take it
    - buy a bonus to power or control
    - shopping list
  rules/refinement#the-pyramids:
    - can I have +3 without a +2
    - is my specialization spread legal
    - stacking bonuses rule
    - two +2s and one +1
    - highest bonus allowed
    - column rule
    - do evocation and thaumaturgy share one
    - support underneath
  rules/refinement#on-an-item-of-power:
    - artifact with refinement
    - relic gives focus slots
    - can my sword hold specializations
    - does item refinement count for mental toughness
  rules/sponsors-and-evothaum:
    - borrowed power and fast rituals
  rules/sponsors-and-evothaum#sponsored-magic:
    - how does a patron work
    - magic from a faerie court or god
    - pact rules
    - seelie unseelie hellfire
    - get power from a sponsor
    - Winter Knight magic
  rules/sponsors-and-evothaum#evothaum:
    - cast a ritual in combat
    - thaumaturgy at evocation speed
    - fast rituals
    - instant thaumaturgy
    - skip the preparation
    - quick ceremony in one exchange
  rules/thaumaturgy-and-crafting:
    - rituals and making things
  rules/thaumaturgy-and-crafting#thaumaturgy:
    - ritual house rules
    - what changed for slow magic
    - ceremony rules
    - complexity and control
    - big spells with preparation
  rules/thaumaturgy-and-crafting#items:
    - magic item rules
    - make enchanted gear
    - crafting limits
    - what equipment can I build
    - enchanting overview
  rules/thaumaturgy-and-crafting#potions:
    - potion rules
    - how do brews work
    - alchemy
    - consumables
    - what changed about elixirs
  rules/using-the-house-rules:
    - where do I start
    - what books do I need
    - is this a complete game
    - new player overview
  rules/using-the-house-rules#which-book-wins:
    - books disagree
    - which rule takes priority
    - Your Story or Paranet Papers
    - conflict between sources
    - precedence
    - what overrides what
    - is this official
  rules/using-the-house-rules#the-figures:
    - all the numbers in one place
    - cheat sheet
    - key values
    - summary of constants
    - quick reference
  rules/using-the-house-rules#what-is-missing:
    - broken links
    - cannot find the rule
    - lost pages
    - why has this power no text
    - gaps in the source
    - incomplete rules
  rules/using-the-house-rules#short-forms:
    - what does this abbreviation mean
    - acronyms
    - what is YS or PP
    - jargon
    - what does IoP stand for
    - shorthand
