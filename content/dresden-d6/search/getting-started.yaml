asks:
  rules/introduction:
    - new player where do I start
    - basics for a beginner
    - overview of the game
  rules/introduction#what-spellcraft-is:
    - what is magic in this setting
    - innate powers versus spells
    - why do wizards use tools and props
    - do different traditions follow the same rules
    - theory of magic
    - psychic gift or real spellcasting
  rules/introduction#dice-and-difficulties:
    - what does 4D+2 mean
    - how to read a dice code
    - what is a pip
    - what number is moderate
    - do I need to meet or beat
    - is equalling the number a success
    - how hard is heroic
    - what kind of dice do we use
    - easy difficult very difficult ladder
  rules/introduction#our-rulings:
    - is this official or a house rule
    - what do the E numbers mean
    - rules as written
    - can the GM overrule
    - which edition is this
    - book contradicts itself
    - who decided this
  rules/introduction#what-the-rulebook-leaves-to-other-books:
    - where are the combat rules
    - initiative and wounds
    - experience and advancement
    - what other books do I need
    - hit points and soak
    - character points levelling
    - do I need the core book
  rules/characters:
    - build a wizard
    - chargen
  rules/characters#making-a-caster:
    - create a new character
    - how much mojo do I start with
    - roll my starting pool
    - steps to build a mage
    - maximum mojo
    - what attribute do I need for magic
    - first character setup
    - roll up a wizard
    - how big is my mana pool
    - starting stats
  rules/characters#feats:
    - difference between wizard and sorcerer
    - which class should I pick
    - types of caster
    - what do I take to be able to do magic
    - minor talent with one trick
    - archetypes and templates
    - who gets the Sight and soulgaze
    - how many elements and skills do I start with
    - play a psychic
    - apprentice versus full wizard
    - what powers does each type get
    - prerequisites
  rules/characters#magic-manipulation-skills:
    - schools of magic
    - which skill does this spell use
    - list of magic skills
    - what skill for a buff or an attack
    - nine disciplines
    - categories of spells
    - what does each skill cover
    - branches of magic
  rules/characters#elements:
    - cast outside my element
    - fire mage using water
    - penalty for an unfamiliar element
    - I do not have that element
    - what elements are there
    - off element spell
    - minus 2D
    - eastern wood and metal
    - wrong affinity
    - elemental specialty
    - can I use lightning if I only know earth
    - not my specialty
    - pick my elements
    - opposite element
  rules/characters#spell-limits:
    - how many spells can I have
    - number of spell slots
    - do pips give a slot
    - maximum spells known
    - get more slots when my skill goes up
    - cap on spells per skill
    - how many spells with 5D
    - capacity for spells items and potions
    - how many spells does a starting wizard get
    - does +2 count for another spell
  rules/quick-reference:
    - cheat sheet
    - printable one page summary
    - GM screen
    - handout for players
    - all the rules at a glance
    - crib sheet
    - tldr
  rules/quick-reference#cast:
    - casting in brief
    - short summary of a turn
    - casting checklist
    - declare pay roll aim
  rules/quick-reference#defend:
    - defence options in brief
    - summary of resisting and countering
    - defender checklist
  rules/quick-reference#other-actions:
    - what else can a wizard do on a turn
    - list of magic actions
    - action summary
  rules/quick-reference#price-a-spell:
    - all modifiers on one page
    - pricing cheat sheet
    - every chart together
