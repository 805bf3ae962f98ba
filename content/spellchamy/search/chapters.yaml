asks:
  rules/casting:
    - how do I cast a spell
    - steps to perform the ritual
    - order of rolls
    - casting checklist
  rules/casting#investment:
    - what does casting cost me
    - how fast does wind come back
    - do I lose wind if it fails
    - spirit roll to start
    - failed the spirit roll
    - recover after a spell
    - does resting help
    - pay with life force
    - how tiring is it
    - how much energy
  rules/casting#the-practitioner-roll:
    - what skill do I roll to cast
    - do I lose my ingredients on a failure
    - missed the casting TN
    - how hard is the spell
    - went bust while casting
    - are the components used up
    - do raises help
    - blew the roll are my supplies wasted
    - does anything bad happen on a miss
  rules/casting#the-reliability-check:
    - what is the d20 for
    - roll high or low
    - passed my roll does it work now
    - rolled exactly the number
    - rolled over reliability
    - sloppy or careful performance
    - second roll after success
    - succeeded but nothing happened
    - roll under
  rules/casting#mishaps:
    - spell goes wrong
    - what happens when reliability fails
    - "2d6 table"
    - it backfires
    - worst that can happen
    - side effects
    - blows up in my face
    - magical accident
    - d20 came up too high now what
    - catastrophe
    - spell turns on me
  rules/components:
    - what do I need for the spell
    - ritual requirements
    - shopping list
  rules/components#from-cards-to-components:
    - what do my cards mean
    - what does the suit do
    - how rare is a king or ace
    - how many units for spades
    - turn my hand into ingredients
    - who picks the category
    - high cards are harder
    - read the rank
  rules/components#the-limits:
    - can I make them all materials
    - same category three times
    - how many different types
    - do I need something from the victim
    - minimum variety
    - is my mix legal
    - maximum of each kind
    - three time cards
    - all five the same
    - do I need his hair
  rules/components#materials:
    - how much do ingredients cost
    - price per ounce
    - buy herbs and powders
    - dollars for rare stuff
    - sacred substances
    - salt silver or incense
    - how many ounces
    - where to shop
    - how expensive
  rules/components#time:
    - how long does the ritual take
    - minutes of chanting
    - casting time
    - hours or days of ceremony
    - length of each unit
    - speed it up
    - how long for a rare card
    - duration of the rite
    - can it take days
  rules/components#location:
    - where must I cast
    - graveyard or crossroads
    - at midnight or full moon
    - special place
    - can I cast anywhere
    - holy ground
    - does the suit matter for a site
  rules/components#preparations:
    - tasks before the ritual
    - skill rolls to get ready
    - steal a lock of hair
    - how many times do I roll
    - failed a prep roll
    - TN to make or gather something
    - advance work
  rules/components#ritual-objects:
    - can I use two tools
    - wand dagger or mirror
    - does the suit matter for an object
    - is it reusable
    - price of regalia
    - consecrate and upkeep
    - ceremonial equipment
  rules/components#the-catalyst:
    - what sets the spell off
    - final trigger
    - is it one of the five cards
    - does every spell need one
    - weak for days afterwards
    - sixth ingredient
    - activate the ritual
    - why am I exhausted
    - mystic spark
  rules/introduction:
    - what is spellchamy
    - how does it work
    - is there a spell list
    - beginner overview
    - Deadlands ritual magic basics
  rules/introduction#what-the-marshal-must-supply:
    - where is the elixir chart
    - missing table
    - what must the GM decide
    - how do I set the TN and minimum hand
    - numbers not in the book
    - referee prep
  rules/introduction#rolling-dice:
    - what is a raise
    - do dice explode
    - add the dice or take the highest
    - what is going bust
    - rolled mostly ones
    - what is a fair TN
    - max on a die
    - how do skill checks work
  rules/introduction#poker-hands:
    - does a flush beat a straight
    - hand rankings
    - are jokers wild
    - how many cards in the deck
    - what is a full house
    - order of hands
    - I do not know poker
    - two pair or three of a kind
    - ace high or low
    - red and black joker
  rules/learning:
    - get more spells
    - study and improvement
  rules/learning#perfecting-a-spell:
    - improve my spell
    - redo the research
    - get easier components
    - raise reliability
    - bonus for earlier versions
    - try again for better cards
    - upgrade
    - stuck with awful ingredients
  rules/learning#another-practitioners-spell:
    - learn from someone else
    - found a spellbook
    - teach a friend my spell
    - copy a ritual
    - how long to study
    - busted while learning
    - use another caster's notes
    - can I retry understanding it
  rules/research:
    - create a new spell
    - invent a ritual
    - design my own hex
    - what hand do I need
    - how long to come up with a spell
  rules/research#the-research-roll:
    - what do I roll to invent a spell
    - occult check
    - failed my research
    - time wasted on a failure
    - does a library help
    - TN to discover
    - bonus for a good workplace
  rules/research#assistants:
    - can the posse help research
    - work as a team
    - helper failed his roll
    - a friend went bust
    - bonus per helper
    - who leads
    - group study
    - aid another
  rules/research#the-draw:
    - how many cards do I get
    - extra cards for raises
    - my hand is not good enough
    - which do I keep or discard
    - do unused cards count
    - drew a joker
    - can I redraw
    - kickers
    - only got a high card
    - more than five cards
    - missed the minimum hand
  rules/research#reliability:
    - how dependable is a new spell
    - starting reliability
    - what do raises on research give
    - base chance it works
    - calculate the number
    - why ten
    - more reliable spell
    - less likely to misfire
    - plus one per raise
  rules/research#approval:
    - who decides the duration
    - how long does my spell last
    - does the GM have to agree
    - finish the spell
    - sign off
    - can the Marshal veto
    - last step before writing it down
  rules/worked-example:
    - show me an example
    - walkthrough
    - tutorial
    - step by step sample
    - Josh and Mike
  rules/worked-example#the-research:
    - example of a research roll
    - sample draw
    - Josh's pair of aces
    - Garden Home extra card
  rules/worked-example#the-components:
    - example of picking components
    - sample card choices
    - what Josh chose
    - hairs candle and mirror
  rules/worked-example#where-the-example-slips:
    - mistake in the example
    - three hairs or two
    - book contradicts itself
    - errata in the sample hex
