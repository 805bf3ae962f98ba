asks:
  tables/complexity:
    - item intricacy chart
    - simple to very complex
    - workmanship numbers
  tables/components:
    - component discounts chart
    - vocal gesture material focus values
    - minus for each requirement
  tables/creature-mojo:
    - animal mojo list
    - bear wolf or cow
    - energy by species
  tables/death-curses:
    - list of dying curses
    - who cursed whom
    - canon last spells
  tables/difficulty-bands:
    - what number is easy or difficult
    - difficulty ladder
    - heroic target
    - DC chart
  tables/divination-knowledge:
    - psychometry chart
    - how far back can I read
    - future and past modifiers
  tables/divination-sensing:
    - mind reading chart
    - telepathy modifiers
    - depth of thoughts
  tables/drawing-mojo:
    - percent drained
    - willing versus unwilling
    - siphon chart
  tables/duration:
    - time cost chart
    - rounds minutes hours days
    - price of permanence
  tables/effects:
    - shape price list
    - cone beam wall cost
    - damage dice chart
  tables/elements:
    - list of elements
    - eastern and western
    - Godai names
  tables/enchanted-crafting:
    - extra charge modifier
    - enchanting price list
    - usable by others modifier
  tables/enchantments:
    - mind control difficulty chart
    - memory and senses levels
    - how big a lie
  tables/focus-crafting:
    - wand difficulty chart
    - "+1D or +2D focus"
    - extra skill modifier
  tables/gems:
    - list of stones
    - crystal properties
    - jewel rarity
  tables/hexing:
    - cost to fry each device
    - technology by age
    - gun car phone chart
  tables/ley-line-periods:
    - solstice bonus chart
    - eclipse mojo
    - equinox amounts
  tables/ley-lines:
    - mojo by distance from a line
    - nexus amounts
    - how much a line gives
  tables/metals:
    - list of metals
    - iron silver gold meaning
    - metal rarity
  tables/objects:
    - conjuring price list
    - weapon vehicle or frog
    - cost per extra object
  tables/proximity:
    - divination distance chart
    - scrying range modifiers
    - how near the target
  tables/range:
    - distance modifiers
    - kilometres chart
    - same planet or other dimension
  tables/relationship:
    - friend or stranger modifier
    - familiarity chart
    - how well known
  tables/rituals:
    - rite discount list
    - altar chanting sacrifice values
    - ceremony chart
  tables/scale:
    - size chart
    - breadbox to building
    - bigness modifier
  tables/shields:
    - types of shield
    - ablative or personal
    - barrier price list
  tables/spell-base:
    - starting value and minimum
    - base five
    - floor
  tables/sponsorship:
    - what patron dice buy
    - dice to mojo exchange
    - pact options
  tables/symbolic-links:
    - hair blood doll values
    - link discount list
    - sympathetic chart
  tables/veils:
    - invisibility price list
    - concealment modifiers
    - see through cost
  tables/wards:
    - ward price list
    - alarm and trap modifiers
    - ward extras
