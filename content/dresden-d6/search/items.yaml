asks:
  rules/crafting:
    - make magic gear
    - artificer rules
  rules/crafting#crafting-an-item:
    - how do I make a magic item
    - what do I roll to craft
    - build gear during downtime
    - how long does crafting take
    - specialise in one kind of item
    - create equipment
  rules/crafting#item-slots:
    - how many magic items can I carry
    - limit on gear
    - how many foci can I own
    - swap equipment between adventures
    - two enchanted items per slot
    - leave spares at the lab
    - inventory cap
    - maximum items
  rules/crafting#finding-materials:
    - where do I get crafting supplies
    - buy rare ingredients
    - shop for components
    - roll to source silver
    - track down a gem
    - use contacts to obtain stuff
    - skip the fetch quest
  rules/crafting#gemstones-and-metals:
    - which stone suits my spell
    - what is silver or iron good for
    - crystal meanings
    - best metal for a ring
    - ruby diamond emerald properties
    - symbolism of gold and copper
    - how rare is a jewel
  rules/focus-items:
    - wands staffs and rods
    - wizard's tools
  rules/focus-items#using-a-focus:
    - what does a wand do
    - bonus from my staff
    - can I use two foci at once
    - do the bonus dice add to damage or the roll
    - why carry a blasting rod
    - do wands stack
    - can a focus break or wear out
    - benefit of a focus
  rules/focus-items#attunement:
    - use my fire wand for a water spell
    - one focus for several elements
    - does my staff work with every spell
    - add a second skill to a focus
    - wrong element for my rod
    - multi purpose focus
    - tuned to what
  rules/focus-items#crafting-a-focus:
    - make my own wand
    - carve a new staff
    - how long to make a focus
    - replace a broken rod
    - difficulty of a +2D focus
    - build a shield bracelet
    - weeks of work
  rules/focus-items#the-lines-of-a-focus-item:
    - focus stat block
    - write up my wand
    - what the fields on a focus mean
    - focus template
  rules/enchanted-items:
    - magic items that hold a spell
    - charged gear
  rules/enchanted-items#using-an-enchanted-item:
    - can a non wizard use my magic item
    - activate a stored spell
    - lend my ring to a friend
    - difference between a focus and an enchanted item
    - give an amulet to a mortal
    - trigger the item
    - who can use it
  rules/enchanted-items#charges:
    - how many times a day can I use it
    - when does my ring recharge
    - out of uses
    - does using an item cost mojo
    - always on item
    - daily uses
    - cooldown
    - item is empty
    - passive effect
    - used up my force ring
    - get uses back
    - how many shots
    - refresh each morning
  rules/enchanted-items#crafting-an-enchanted-item:
    - put a spell into a ring
    - enchant my coat
    - store a spell in an object
    - make a bulletproof jacket
    - cost of extra charges
    - imbue a weapon
    - make an item anyone can use
    - enchant a sword
  rules/enchanted-items#complexity:
    - how intricate is the item
    - simple or elaborate construction
    - GM picks a number for workmanship
    - does a forge or workshop help
    - tool bonus to crafting
    - fiddly design
  rules/enchanted-items#the-lines-of-an-enchanted-item:
    - enchanted item stat block
    - write up my magic item
    - what the item's fields mean
    - item template
  rules/potions:
    - alchemy rules
    - consumables
  rules/potions#potion-slots:
    - how many potions can I carry
    - do I have to pick potions in advance
    - happen to have the right potion
    - leave a slot empty
    - pull one out mid game
    - declare a potion later
    - flashback to having brewed it
    - potions per session
    - forgot to prepare a potion
    - retroactively have one
    - how many can I brew
  rules/potions#using-a-potion:
    - can anyone drink a potion
    - give one to a normal human
    - does it work on a sceptic
    - is it single use
    - can a muggle use it
    - reuse a bottle
    - do they need to believe
    - hand it to the cop or fighter
    - does my friend need magic to use it
    - costs extra if others drink it
  rules/potions#sharing-a-potion:
    - split a potion between two people
    - drink half
    - one bottle for the whole party
    - take a sip each
    - divide a dose
    - pass it around
    - is it weaker if we both drink
  rules/potions#brewing-a-potion:
    - how do I make a potion
    - what ingredients do I need
    - does brewing cost mojo
    - cook up an elixir
    - recipe
    - roll for alchemy
    - is it safe to drink
    - mix something in my lab
  rules/potions#a-potion-from-a-spell:
    - bottle a spell
    - turn a spell into a potion
    - brew one I cannot cast
    - do I need to know the spell
    - fireball in a flask
    - convert from my journal
  rules/potions#the-lines-of-a-potion:
    - potion stat block
    - what does difficulty on a potion mean
    - write up a potion
    - potion template
  rules/items-of-power:
    - legendary weapons and relics
    - artifact rules
  rules/items-of-power#what-an-item-of-power-is:
    - can an artifact be destroyed
    - what makes a relic special
    - break a legendary sword
    - strings attached to an artefact
    - is it indestructible
    - ancient divine weapon
  rules/items-of-power#getting-one:
    - how do I get an artifact
    - can I craft an item of power
    - start with a legendary weapon
    - buy or forge a relic
    - obtain a holy sword
    - can players make one
  rules/items-of-power#what-an-item-costs:
    - point cost of an artifact
    - one time discount
    - rebate for being hard to conceal
    - do drawbacks lower the price
    - upgrades cost extra
    - add up a relic's powers
  rules/items-of-power#the-swords-of-the-cross:
    - Michael's sword
    - Knights of the Cross
    - holy blades of faith hope and love
    - stats for Excalibur
    - paladin weapon
    - Sanya or Shiro's sword
