asks:
  spells/dead-mans-witness:
    - speak with the dead
    - question a corpse
    - who murdered him
    - seance
  spells/evil-eye-hex:
    - curse someone
    - make him uneasy
    - penalty to spirit
    - left the stove on
  spells/sweetwater-charm:
    - purify water
    - clean a poisoned well
    - make it safe to drink
    - sample helpful spell
  components/common-location:
    - low card place
    - easy spot to cast
    - daytime or nighttime
  components/uncommon-location:
    - middling card place
    - local haunted spot
    - wait for the right hour
  components/rare-location:
    - high card place
    - remote sacred site
    - travel to find it
  components/exotic-location:
    - joker place
    - unique site
    - only one spot on earth
  components/common-material:
    - cheap ingredients
    - low card substance
    - everyday herbs
  components/uncommon-material:
    - mid priced ingredients
    - middling card substance
    - few dollars an ounce
  components/rare-material:
    - expensive ingredients
    - high card substance
    - precious powder
  components/exotic-material:
    - priceless ingredients
    - joker substance
    - most expensive stuff
  components/common-preparation:
    - easy task
    - low card chore
    - simple prep
  components/uncommon-preparation:
    - careful task
    - middling card chore
    - moderate prep
  components/rare-preparation:
    - expert task
    - high card chore
    - hard prep
  components/exotic-preparation:
    - nearly impossible task
    - joker chore
    - hardest prep
  components/common-ritual-object:
    - basic tool
    - low card item
    - cheap implement
  components/uncommon-ritual-object:
    - expensive tool
    - middling card item
    - fine regalia
  components/rare-ritual-object:
    - historic treasure
    - high card item
    - antique implement
  components/exotic-ritual-object:
    - legendary artifact
    - joker item
    - unique relic
  components/common-time:
    - quick chant
    - low card minutes
    - shortest rite
  components/uncommon-time:
    - longer chant
    - middling card minutes
    - waiting period
  components/rare-time:
    - hours long rite
    - high card ceremony
    - lengthy ritual
  components/exotic-time:
    - multi day rite
    - joker ceremony
    - longest ritual
  tables/casting:
    - casting values
    - wind per day
    - spirit TN
  tables/hands:
    - poker ranking chart
    - which hand is higher
    - best hand
  tables/limits:
    - category caps
    - component restrictions chart
    - allowed mix
  tables/location:
    - example places
    - sites by rarity
    - location chart
  tables/material:
    - ingredient price list
    - example substances
    - cost by rarity
  tables/preparation:
    - prep TN by rarity
    - example tasks
    - preparation chart
  tables/rarity:
    - card value chart
    - is a jack rare
    - face cards and jokers
  tables/reliability-mishaps:
    - mishap table
    - rolled snake eyes or boxcars
    - backfire results
  tables/research:
    - research values
    - cards per raise
    - assistant modifiers
  tables/ritual-object:
    - tool prices
    - example implements
    - objects by rarity
  tables/rolls:
    - difficulty names
    - fair onerous hard incredible
    - TN ladder
  tables/spell-failure:
    - failure table
    - what a failed spell does
    - bad outcome chart
  tables/suits:
    - clubs diamonds hearts spades
    - units per suit
    - quantity chart
  tables/time:
    - minutes per unit
    - ritual length by rarity
    - time chart
