asks:
  rules/reading-a-spell:
    - understand a spell entry
    - spell stat block
  rules/reading-a-spell#the-lines-of-a-spell:
    - what do the fields on a spell mean
    - spell format
    - blank template for writing a spell
    - question mark after a value
    - explain the stat block
    - empty component line
    - layout of a spell card
  rules/reading-a-spell#when-a-printed-figure-does-not-add-up:
    - the book's number is different
    - which difficulty do I use printed or calculated
    - math is wrong on this spell
    - two numbers shown
    - mistake in the book
    - totals do not match
    - discrepancy
  rules/creating-spells:
    - homebrew magic
    - custom spell rules
  rules/creating-spells#steps-to-create-a-spell:
    - how do I make my own spell
    - invent a new spell
    - design a custom spell
    - homebrew process
    - where do I start building one
    - write an original spell
    - player has an idea for a spell
  rules/creating-spells#add-up-the-difficulty:
    - how is difficulty calculated
    - base difficulty
    - lowest a spell can go
    - minimum difficulty
    - formula for a spell
    - can discounts take it to zero or negative
    - how hard should this spell be
    - make a spell easier or cheaper
    - total the modifiers
    - effect that no chart covers
    - starting number
    - can a spell be free with enough modifiers
    - why does everything start at 5
  rules/creating-spells#effect-dice:
    - how much damage does my spell do
    - cost per die of damage
    - price of an extra die
    - how strong is the spell
    - buy protection dice
    - add pips
    - how much for 6D
    - potency
  rules/creating-spells#duration:
    - how long does a spell last
    - cost to last an hour or a day
    - make it permanent
    - price per round or minute
    - when does it wear off
    - default is instant
    - effect for a week or a year
    - lasts forever
  rules/creating-spells#how-long-is-a-round:
    - seconds in a round
    - how many rounds in a minute
    - length of a combat turn
    - convert turns to real time
    - time scale
    - thirty seconds
  rules/creating-spells#range:
    - how far can I cast
    - target is out of sight
    - do I need line of sight
    - cast at someone across town
    - long distance spell
    - maximum reach
    - how many squares away
    - hit someone behind a wall or in another city
    - what is an inch
    - extra distance cost
    - miles away or on another plane
    - snipe from a rooftop
    - target in the next room
    - other side of the world
    - how far is normal reach
  rules/creating-spells#relationship:
    - does knowing the target help
    - cast on a stranger
    - someone I only met once
    - spell on a family member or friend
    - never met the victim
    - familiarity modifier
    - my brother or wife is the target
    - know them by reputation
  rules/creating-spells#components:
    - discount for words and gestures
    - how much does a focus take off
    - lower the difficulty by adding requirements
    - what is a vocal component worth
    - bonus for using materials
    - reduce cost with an incantation
    - how much do hand signs save
  rules/creating-spells#symbolic-links:
    - I have his hair or blood
    - voodoo doll
    - use a personal belonging
    - sympathetic magic
    - photo of the place
    - do several links stack
    - fingernail clippings
    - something the target owned
    - bonus for a signature or handwriting
    - connection to the victim
    - effigy or poppet
    - got a drop of his blood what does it give
    - her hairbrush or toothbrush
    - piece of the target
    - stolen keepsake
  rules/areas-and-shapes:
    - spell templates on the battle map
    - area of effect shapes
    - which squares are hit
  rules/areas-and-shapes#beam:
    - straight line attack
    - narrow ray
    - thin laser does more damage
    - how wide is a beam
    - bolt or jet of fire
    - finger width
    - bonus dice for a tight lance
    - pencil thin or wide
    - focus it to a point
    - line template
  rules/areas-and-shapes#cone:
    - how wide does a cone get
    - flamethrower spray
    - fan out in front of me
    - breath weapon
    - damage drops each row
    - wedge template
    - who is caught in the spray
    - shotgun spread
    - triangle on the grid
    - how many squares at the far end
  rules/areas-and-shapes#area:
    - hit everyone in a zone
    - cover several squares
    - radius cost
    - affect a whole room
    - catch a group standing together
    - fill a patch of ground
    - how big is the AoE
    - crowd of mooks
    - circle on the map
    - everyone nearby
  rules/areas-and-shapes#explosion:
    - fireball blast radius
    - damage falloff from the centre
    - splash damage
    - blow something up
    - burst like a grenade
    - standing two squares from the blast
    - shockwave knocks things down
    - caught at the edge
    - less damage further out
    - how far does the blast reach
  rules/areas-and-shapes#split-attack:
    - hit multiple enemies with one spell
    - chain lightning
    - two targets at once
    - fork a bolt
    - multi target
    - cost per extra target
    - magic missiles at several foes
    - attack more than one person
    - arc from one guy to the next
    - divide my attack among three goons
    - one bolt from each finger
  rules/areas-and-shapes#persistent-damage:
    - damage over time
    - set someone on fire and keep burning
    - acid or poison each round
    - lingering effect
    - bleed
    - keeps hurting every turn
    - ongoing burn
    - napalm
    - burning cloud stays
    - wound that keeps ticking
  rules/areas-and-shapes#dome:
    - bubble around the party
    - protective sphere
    - how tall is the dome
    - hemisphere over us
    - cover everyone from all sides
    - globe radius
    - shelter the group under a shell
    - umbrella of force
    - price of a bubble
  rules/areas-and-shapes#wall:
    - wall of fire or ice
    - block a corridor
    - raise a barrier across the street
    - how long and high
    - seal off a hallway
    - stone barricade
    - fence them off
    - cut off pursuit
    - price by length and height
  rules/areas-and-shapes#shields-and-armour:
    - stop bullets with magic
    - protect myself from attacks
    - mage armour
    - force field
    - shield my allies
    - does a shield wear down when hit
    - absorb damage
    - ablative
    - defensive spell
    - stoneskin
    - protect a friend from gunfire
