asks:
  spells/dead-mans-witness:
    - speak with the dead
    - question a corpse
    - who murdered him
    - seance
    - interrogate the deceased
    - necromancy ritual
    - ask a body who killed it
    - ghost testimony
    - solve a killing
    - make a cadaver talk
    - three questions in a cemetery
  spells/evil-eye-hex:
    - curse someone
    - make him uneasy
    - penalty to spirit
    - left the stove on
    - Josh's spell on Mike
    - minus one until sunrise
    - stare at a victim
    - three hairs and a candle
    - anxiety jinx
    - annoy or rattle someone
    - minor debuff
    - black mirror curse
  spells/sweetwater-charm:
    - purify water
    - clean a poisoned well
    - make it safe to drink
    - sample helpful spell
    - fix a foul spring
    - drinkable water in the desert
    - cleanse a waterhole
    - tainted canteen
    - remove contamination
    - thirst
    - silver dime down the shaft
  components/common-location:
    - low card place
    - easy spot to cast
    - daytime or nighttime
    - in the woods
    - in the dark
    - underground cave
    - ordinary surroundings
  components/uncommon-location:
    - middling card place
    - local haunted spot
    - wait for the right hour
    - church
    - graveyard
    - full moon
    - high noon
    - old grove
  components/rare-location:
    - high card place
    - remote sacred site
    - travel to find it
    - ley line nexus
    - ancient temple
    - historic battlefield
    - medicine circle
  components/exotic-location:
    - joker place
    - unique site
    - only one spot on earth
    - Stonehenge
    - Devil's Tower
    - sunken ghost ship
    - mambo's grave
  components/common-material:
    - cheap ingredients
    - low card substance
    - everyday herbs
    - one dollar an ounce
    - two to seven substance
    - general store supplies
  components/uncommon-material:
    - mid priced ingredients
    - middling card substance
    - few dollars an ounce
    - five dollars an ounce
    - eight to queen substance
    - harder to buy supplies
  components/rare-material:
    - expensive ingredients
    - high card substance
    - precious powder
    - ten dollars an ounce
    - king or ace substance
    - scarce supplies
  components/exotic-material:
    - priceless ingredients
    - joker substance
    - most expensive stuff
    - hundred dollars or more
    - no fixed price
    - costliest reagent
  components/common-preparation:
    - easy task
    - low card chore
    - simple prep
    - rough chalk circle
    - scrawled words
    - TN 3 task
    - easily found herbs
  components/uncommon-preparation:
    - careful task
    - middling card chore
    - moderate prep
    - neat round circle
    - crude carving
    - TN 9 task
    - legible writing
  components/rare-preparation:
    - expert task
    - high card chore
    - hard prep
    - gold or silver circle
    - detailed contract
    - TN 13 task
    - intricate carving
  components/exotic-preparation:
    - nearly impossible task
    - joker chore
    - hardest prep
    - human bone circle
    - flayed skin contract
    - carve diamond or glacier ice
    - raises equal to the suit
  components/common-ritual-object:
    - basic tool
    - low card item
    - cheap implement
    - athame
    - yew wand
    - reconsecrate yearly
    - fifty to two hundred dollars
    - pendant or geomancy board
  components/uncommon-ritual-object:
    - expensive tool
    - middling card item
    - fine regalia
    - golden crown
    - crystal goblet
    - consecrate monthly
    - stole or altar
  components/rare-ritual-object:
    - historic treasure
    - high card item
    - antique implement
    - book of shadows
    - crusader's sword
    - guard it constantly
    - ancient talisman
  components/exotic-ritual-object:
    - legendary artifact
    - joker item
    - unique relic
    - dragon bone wand
    - angel's feather
    - lost gospel
    - worth thousands
    - steal or kill to get one
  components/common-time:
    - quick chant
    - low card minutes
    - shortest rite
    - five minutes
    - hand gestures
    - short reading
    - simple bloodletting
  components/uncommon-time:
    - longer chant
    - middling card minutes
    - waiting period
    - ten minutes
    - blood sacrifice
    - simple ceremony
    - sex
  components/rare-time:
    - hours long rite
    - high card ceremony
    - lengthy ritual
    - one hour each
    - orgy
    - elaborate song
    - read whole chapters
  components/exotic-time:
    - multi day rite
    - joker ceremony
    - longest ritual
    - a day per unit
    - many practitioners
    - devotion ceremony
    - endless repetition
  tables/casting:
    - casting values
    - wind per day
    - spirit TN
    - numbers for performing
    - recovery rate
    - die for reliability
  tables/hands:
    - poker ranking chart
    - which hand is higher
    - best hand
    - list of combinations
    - pair to royal flush
    - lowest to highest
  tables/limits:
    - category caps
    - component restrictions chart
    - allowed mix
    - most of one type
    - fewest categories
    - variety table
  tables/location:
    - example places
    - sites by rarity
    - location chart
    - list of venues
    - where by card
    - times of day and places
  tables/material:
    - ingredient price list
    - example substances
    - cost by rarity
    - dollars per ounce table
    - reagent costs
    - supply prices
  tables/preparation:
    - prep TN by rarity
    - example tasks
    - preparation chart
    - setup difficulties
    - list of chores
    - circles and carvings
  tables/rarity:
    - card value chart
    - is a jack rare
    - face cards and jokers
    - which ranks are common
    - is a ten uncommon
    - ace king rarity
    - rank lookup
  tables/reliability-mishaps:
    - mishap table
    - rolled snake eyes or boxcars
    - backfire results
    - major mishap range
    - catastrophic on 11 or 12
    - 2d6 outcomes
  tables/research:
    - research values
    - cards per raise
    - assistant modifiers
    - numbers for inventing
    - base hand size
    - helper bonus table
  tables/ritual-object:
    - tool prices
    - example implements
    - objects by rarity
    - regalia costs
    - list of ceremonial tools
    - upkeep by rarity
  tables/rolls:
    - difficulty names
    - fair onerous hard incredible
    - TN ladder
    - named target numbers
    - foolproof
    - what number is hard
  tables/spell-failure:
    - failure table
    - what a failed spell does
    - bad outcome chart
    - unpredictable or complete failure
    - extremely dangerous on 12
    - other 2d6 chart
  tables/suits:
    - clubs diamonds hearts spades
    - units per suit
    - quantity chart
    - how many for hearts
    - amount by symbol
    - spade is four
  tables/time:
    - minutes per unit
    - ritual length by rarity
    - time chart
    - increments
    - how long each card takes
    - chant lengths
