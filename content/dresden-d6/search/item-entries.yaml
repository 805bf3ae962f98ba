asks:
  potions/bobs-love-potion:
    - aphrodisiac
    - make someone fall for me
    - seduction drink
    - lower inhibitions
  potions/escape:
    - walk through walls
    - get away fast
    - teleport out of trouble
    - break out of a cell
  potions/ghost-dust:
    - hurt a ghost
    - weapon against spirits
    - hit something incorporeal
    - uranium powder
  potions/red-court-antivenom:
    - resist vampire spit
    - antidote
    - narcotic kiss
    - bitten by a vampire
  potions/scent-suppression:
    - mask my smell
    - throw off dogs
    - werewolf is tracking me
    - odourless
  potions/stimulant:
    - ignore wound penalties
    - painkiller
    - stay awake
    - energy drink
    - keep fighting while hurt
  potions/sunburst-in-a-handkerchief:
    - bottled sunlight
    - daylight against vampires
    - flashbang
    - stored sunshine
  potions/true-seeing-ointment:
    - see through illusions
    - pierce a glamour
    - eye salve
    - spot disguised fae
  enchanted-items/elaine-mallorys-chain:
    - taser
    - electric shock weapon
    - lightning whip
    - recharge from an outlet
  enchanted-items/elaine-mallorys-coppery-bracelets:
    - danger warning jewellery
    - bangles that sense threats
    - avoid an ambush
    - reflex item
  enchanted-items/elaine-mallorys-ring:
    - memory ring
    - hallucination attack
    - confuse an attacker
    - disorienting item
  enchanted-items/harrys-duster:
    - bulletproof coat
    - armoured jacket
    - leather trenchcoat
    - protective clothing
  enchanted-items/harrys-force-ring:
    - kinetic ring
    - stored punch
    - knockback item
    - charges as I move
  enchanted-items/harrys-lil-chicago:
    - model of the city
    - miniature map for tracking
    - Little Chicago
    - scrying table
  enchanted-items/sakadachi-ring:
    - gravity ring
    - item that flips enemies upward
    - Levi's osmium ring
    - sample charged item
  enchanted-items/warden-sword:
    - blade that cuts enchantments
    - anti magic weapon
    - Luccio's silver swords
    - slice through spells
  focus-items/asp-wand:
    - police baton
    - earth focus
    - Levi's wand
    - telescoping club
  focus-items/carloss-gauntlet:
    - Ramirez's glove
    - water defence focus
    - entropy glove
  focus-items/carloss-staff:
    - Ramirez's staff
    - water attack focus
    - Warden's stick
  focus-items/elaine-mallorys-pentacle-amulet:
    - silver necklace
    - pentagram pendant
    - divination focus
  focus-items/elaine-mallorys-shield-ring:
    - air defence focus
    - Elaine's protective ring
    - wind ring
  focus-items/elaine-mallorys-thorn-wand:
    - lightning wand
    - air attack focus
    - spike shaped rod
  focus-items/harrys-blasting-rod:
    - fire wand
    - flame focus
    - boost my fire spells
  focus-items/harrys-shield-bracelet:
    - defensive focus
    - charm bracelet
    - boost my force shield
  focus-items/harrys-staff:
    - wizard's staff
    - spirit focus
    - quarterstaff
  focus-items/madges-ring:
    - Outsider focus
    - boost sponsored spells
    - He Who Walks Behind
  focus-items/silver-ring-of-entropy:
    - water ring
    - focus for two skills
    - decay focus
  items-of-power/aegis-of-maghal:
    - dwarven plate mail
    - legendary armour
    - orc chief's suit
    - toughness and regeneration
  items-of-power/aion-immortals-edge:
    - Roman meteor sword
    - blade that slays immortals
    - searing gladius
    - forged by Vulcan
  items-of-power/amos-the-sentient-sword:
    - talking sword
    - intelligent weapon
    - demon in a blade
    - possessed greatsword
  items-of-power/amulet-of-the-phoenix:
    - come back from the dead
    - resurrection necklace
    - fast regeneration
    - rebirth in flames
  items-of-power/cloak-of-midwinter-night:
    - Unseelie cape
    - flying winter mantle
    - Mother Winter's gift
    - cold glamour garment
  items-of-power/crown-of-the-iron-spires:
    - rule my own realm
    - Nevernever kingdom
    - pocket domain
    - royal headpiece
  items-of-power/deck-of-tricks:
    - magic playing cards
    - random power
    - deck of many things
    - draw for an ability
  items-of-power/gae-buide-and-gae-derg:
    - wounds that never heal
    - Irish twin spears
    - Celtic lances
    - stop regeneration
  items-of-power/hunters-spear:
    - Erlking's weapon
    - Wild Hunt
    - bone lance
    - chase down prey
  items-of-power/hviturgaldur:
    - holy warhammer
    - weapon against black magic
    - Norse anti warlock maul
    - dwarf forged
  items-of-power/jabir-ibn-hayyans-grimoire:
    - book that drives you mad
    - crafting tome
    - alchemist's manual
    - insanity for knowledge
  items-of-power/jarngreipr:
    - Thor's glove
    - immune to lightning
    - iron fist
    - electricity protection
  items-of-power/maeves-locket:
    - Winter Lady's necklace
    - ice pendant
    - grants Unseelie magic
    - open ways to Faerie
  items-of-power/megingjoro:
    - belt of giant strength
    - Thor's girdle
    - double my strength
    - super strong
  items-of-power/mjolnir:
    - Thor's hammer
    - returns when thrown
    - only the worthy can lift
    - giant slayer
  items-of-power/mondschatten:
    - moon cloak
    - flying cape
    - shadow disguise
    - illusion garment
  items-of-power/pocketwatch-of-fate:
    - prophetic watch
    - foresee destiny
    - timepiece of the Norns
    - clock that guides me
  items-of-power/retribution-and-reprisal:
    - twin machetes
    - dual wield holy blades
    - paired weapons
    - revenge swords
  items-of-power/seven-league-boots:
    - fast travel shoes
    - cross great distances
    - teleporting footwear
    - walk between worlds
  items-of-power/solomons-guard:
    - angel's short sword
    - glowing protector's blade
    - divine light weapon
    - guardian's sword
  items-of-power/solomons-seal:
    - ask angels for advice
    - ring of wisdom
    - holy touch
    - divine counsel
  items-of-power/sword-of-the-great-tengu:
    - magic katana
    - samurai blade
    - quick draw
    - Japanese sword
  items-of-power/sword-of-the-phoenix:
    - flaming sword
    - fire blade
    - counterattack weapon
    - guards its wielder
  items-of-power/sword-of-truth:
    - Seeker's blade
    - rage powered longsword
    - anger weapon
    - white blade
  items-of-power/the-blade-that-drinks:
    - vampiric sword
    - life steal
    - bloodthirsty claymore
    - redcap weapon
  items-of-power/the-book-of-thoth:
    - Egyptian spellbook
    - tome that grants thaumaturgy
    - pharaoh's magic
    - ancient ritual text
  items-of-power/the-lamp-of-diogenes:
    - lie detector lantern
    - find an honest person
    - soulgaze item
    - see true character
  items-of-power/the-ring-of-anubis:
    - talk to ghosts
    - speak with the dead
    - Egyptian death ring
    - see spirits
  items-of-power/the-ring-of-solomon:
    - command demons
    - genie ring
    - sealed djinn
    - summoning ring
  items-of-power/the-staff-of-phibus:
    - grow plants
    - druid staff
    - nature magic
    - crops and farming
  items-of-power/the-tablet-of-destinies:
    - warp reality
    - change physics
    - Babylonian clay slab
    - rewrite the world
  items-of-power/the-void-staff:
    - banefire
    - ex Warden's staff
    - ruby lens
    - rune stone staff
  items-of-power/the-winged-sandals-of-perseus:
    - flying shoes
    - how can I fly
    - Hermes footwear
    - super speed
  items-of-power/trinitite-knife:
    - god killing dagger
    - nuclear glass
    - radioactive shiv
    - cut anything
