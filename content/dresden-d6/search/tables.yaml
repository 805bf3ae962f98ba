asks:
  our-table:
    - what does our group do differently
    - what did the GM change
    - what is banned at this table
  tables/complexity:
    - item intricacy chart
    - simple to very complex
    - workmanship numbers
    - how elaborate ranges
    - legendary construction number
    - rod versus Lil Chicago
    - build difficulty bands
  tables/components:
    - component discounts chart
    - vocal gesture material focus values
    - minus for each requirement
    - verbal somatic values
    - how much each saves
    - minus five ten fifteen
    - casting aids table
  tables/creature-mojo:
    - animal mojo list
    - bear wolf or cow
    - energy by species
    - dog cat horse dice
    - wildlife energy table
    - ape rodent fish
    - beast pools
  tables/death-curses:
    - list of dying curses
    - who cursed whom
    - canon last spells
    - LeFay Pietrovich Cassius
    - caster and recipient
    - known final spells
    - examples table
  tables/difficulty-bands:
    - what number is easy or difficult
    - difficulty ladder
    - heroic target
    - DC chart
    - moderate is 11 to 15
    - very easy to heroic
    - named levels in numbers
    - target ranges
  tables/divination-knowledge:
    - psychometry chart
    - how far back can I read
    - future and past modifiers
    - object reading by age
    - remote viewing plus ten
    - signs of life
    - precognition cost
  tables/divination-sensing:
    - mind reading chart
    - telepathy modifiers
    - depth of thoughts
    - surface versus deep secrets
    - random or detailed information
    - see what he sees cost
    - thought levels
  tables/drawing-mojo:
    - percent drained
    - willing versus unwilling
    - siphon chart
    - half seventy percent or double
    - consent or stealth
    - ways to take energy
    - killing yield
  tables/duration:
    - time cost chart
    - rounds minutes hours days
    - price of permanence
    - plus 3 a round
    - plus 11 an hour
    - length modifiers
    - how much per day
  tables/effects:
    - shape price list
    - cone beam wall cost
    - damage dice chart
    - area and explosion prices
    - dome and split costs
    - three per die table
    - AoE modifiers
  tables/elements:
    - list of elements
    - eastern and western
    - Godai names
    - air earth fire water spirit
    - wood and metal set
    - Asian five
    - Chi and Sui
  tables/enchanted-crafting:
    - extra charge modifier
    - enchanting price list
    - usable by others modifier
    - always on plus 25
    - owner only plus 15
    - contains a spell plus 5
    - item qualities
  tables/enchantments:
    - mind control difficulty chart
    - memory and senses levels
    - how big a lie
    - hallucination levels
    - how recent a memory
    - misperception ladder
    - suggestion difficulty
  tables/focus-crafting:
    - wand difficulty chart
    - "+1D or +2D focus"
    - extra skill modifier
    - number to make a staff
    - cost per bonus die
    - implement build table
    - rod prices
  tables/gems:
    - list of stones
    - crystal properties
    - jewel rarity
    - diamond ruby sapphire
    - opal pearl emerald
    - precious stone symbolism
    - topaz aquamarine alexandrite
  tables/hexing:
    - cost to fry each device
    - technology by age
    - gun car phone chart
    - mojo to kill a computer
    - 1950s car or old firearm
    - steam engine and watch
    - gadget levels one to eight
  tables/ley-line-periods:
    - solstice bonus chart
    - eclipse mojo
    - equinox amounts
    - noon and midnight surge
    - 300 at dawn
    - 800 at the zenith
    - astronomical power table
  tables/ley-lines:
    - mojo by distance from a line
    - nexus amounts
    - how much a line gives
    - near a line 2D6
    - half a mile or 200 feet
    - ten or twenty a round
    - closeness to a crossing
  tables/metals:
    - list of metals
    - iron silver gold meaning
    - metal rarity
    - copper lead zinc
    - depleted uranium
    - pewter brass magnesium
    - alloy symbolism
  tables/objects:
    - conjuring price list
    - weapon vehicle or frog
    - cost per extra object
    - paper or simple weapon
    - moving parts modifier
    - real tech impossible
    - conjured thing difficulty
  tables/proximity:
    - divination distance chart
    - scrying range modifiers
    - how near the target
    - how far the subject is
    - another plane plus 30
    - sensing by kilometres
    - line of sight for scrying
  tables/range:
    - distance modifiers
    - kilometres chart
    - same planet or other dimension
    - out of sight plus 5
    - over 1000 km
    - another planet or star
    - reach cost table
  tables/relationship:
    - friend or stranger modifier
    - familiarity chart
    - how well known
    - met once plus 12
    - relatives and acquaintances
    - complete stranger plus 20
    - closeness values
  tables/rituals:
    - rite discount list
    - altar chanting sacrifice values
    - ceremony chart
    - bloodletting and prayer numbers
    - dancers and disciples
    - sexual rite values
    - minus per person
  tables/scale:
    - size chart
    - breadbox to building
    - bigness modifier
    - ant to eight storeys
    - car or bus sized
    - subatomic
    - dimensions table
  tables/shields:
    - types of shield
    - ablative or personal
    - barrier price list
    - armour spell plus 5
    - protect several targets cost
    - simple is free
    - defence modifiers
  tables/spell-base:
    - starting value and minimum
    - base five
    - floor
    - lowest possible difficulty
    - never below 5
    - where the sum begins
    - initial number
  tables/sponsorship:
    - what patron dice buy
    - dice to mojo exchange
    - pact options
    - three kinds of deal
    - one die is 3 mojo
    - debt per 5D
    - patron packages
  tables/symbolic-links:
    - hair blood doll values
    - link discount list
    - sympathetic chart
    - body part minus 20
    - possession or picture
    - writing sample value
    - token table
  tables/veils:
    - invisibility price list
    - concealment modifiers
    - see through cost
    - cost per die of hiding
    - area and dome for concealment
    - look out plus 10
    - cloaking costs
  tables/wards:
    - ward price list
    - alarm and trap modifiers
    - ward extras
    - per die of protection
    - wardflame and condition costs
    - landmine targeting price
    - home defence modifiers
