asks:
  rules/rituals:
    - slow ceremonial magic
    - big workings
  rules/rituals#casting-a-spell-as-a-ritual:
    - spell is too hard for me
    - cast something beyond my skill
    - can any spell be a ritual
    - why use a ritual
    - which skill do I roll for a ceremony
    - bring a huge difficulty down
    - take my time to make it easier
    - how do rituals work
  rules/rituals#ritual-modifiers:
    - what lowers a ritual's difficulty
    - bonus for an altar
    - props and trappings
    - list of rites and discounts
    - what is dancing or chanting worth
    - ceremony bonuses
    - drama and costume
    - cut myself and bleed for the spell
    - bloodletting
    - sex magic
    - build a shrine
    - drums and singing
  rules/rituals#participants:
    - can my friends help me cast
    - group casting
    - several wizards working together
    - does each helper count
    - cult chanting together
    - cooperative magic
    - can non casters assist
    - more people joining in
    - teamwork
    - coven or followers
    - five people singing
    - is there a limit on helpers
    - ordinary folk lend a hand
  rules/rituals#sacrifices:
    - kill an animal for a ritual
    - human sacrifice bonus
    - blood offering
    - slaughter a goat or chicken
    - mass murder to power a spell
    - offer a life
    - victim on the altar
  rules/rituals#casting-time:
    - how long does a ritual take
    - spend hours to make it easier
    - bonus for casting slowly
    - all night ceremony
    - does extra time help
    - rush a ritual in minutes
    - is a longer ceremony better
    - preparation time discount
    - take all day
  rules/rituals#circles:
    - draw a chalk circle
    - does a circle count as a focus
    - magic circle bonus
    - ring of salt
    - pentagram on the floor
    - do I need a circle
    - stand inside a drawn ring
    - does it give the 15 off
  rules/rituals#ritual-spells:
    - list of rituals
    - example ceremonies
    - ready made rituals
    - which spells are rituals
  rules/rituals#healing:
    - can magic heal wounds
    - cure an injured ally
    - patch up a friend
    - can I heal myself
    - restore health or hit points
    - is there a healer
    - first aid with magic
    - fix injuries
    - someone is bleeding out
    - remove a wound level
    - medic
  rules/divination:
    - information gathering magic
    - detection spells
  rules/divination#pricing-a-divination:
    - see the future
    - look into the past
    - find a missing person
    - spy on someone from afar
    - read an object's history
    - locate a lost thing
    - prophecy or fortune telling
    - crystal ball
    - how hard is scrying
    - predict what will happen
    - visions
  rules/divination#reading-a-mind:
    - read someone's thoughts
    - telepathy difficulty
    - what is he thinking
    - dig out a secret from his head
    - see through their eyes
    - probe memories
    - surface thoughts
    - tell if he is lying
  rules/divination#proximity-and-relationship:
    - scry on someone far away
    - does distance matter for tracking
    - how far can I sense
    - divining a stranger
    - target is in another country
    - remote viewing range
  rules/divination#resisting-divination:
    - stop someone scrying on me
    - hide from a tracking spell
    - does the target get a roll when spied on
    - scry through a ward or threshold
    - block magical surveillance
    - protect against being watched
    - look inside a home
    - do they resist if unaware
  rules/veils:
    - stealth and concealment magic
    - illusions that hide
  rules/veils#casting-a-veil:
    - how does invisibility work
    - spot someone who is veiled
    - can the guard notice me
    - what do they roll to see me
    - how hard is a hiding spell
    - detect a hidden wizard
    - strength of concealment
    - make something invisible
  rules/veils#personal-veils:
    - turn myself invisible
    - hide me and my friends
    - sneak past the guards with magic
    - vanish in a fight
    - do I concentrate to stay hidden
    - cloak the party
    - how many people can I cover
    - disappear quickly
    - slip by unnoticed
    - go unseen for a few rounds
    - hide us from the cops
  rules/veils#large-and-lasting-veils:
    - hide a whole building
    - conceal a house or camp for days
    - invisible without concentrating
    - can a big veil move
    - keep a meeting place secret
    - long term concealment
    - veil across a river
    - hide a parked car overnight
  rules/veils#seeing-out-of-a-veil:
    - can I see while invisible
    - penalty to perception inside
    - look out from within
    - one way veil
    - am I blind under my own veil
    - hear what is outside
    - half strength
  rules/enchantments:
    - mental magic
    - charm spells
  rules/enchantments#swaying-a-mind:
    - mind control
    - erase or alter a memory
    - make him forget what he saw
    - charm a guard
    - plant a suggestion
    - cause hallucinations
    - jedi mind trick
    - make someone believe a lie
    - hypnotize or brainwash
    - illusion in their head
    - wipe a witness
    - compel someone to obey
    - implant false memories
    - make her trust me
    - trick his senses
    - amnesia
    - dominate
    - change someone's mind
  rules/wards:
    - home defence
    - magical security
  rules/wards#casting-a-ward:
    - protect my house
    - keep monsters out of my apartment
    - set up defences on our base
    - how strong should a ward be
    - secure a safehouse
    - put up a protective barrier at home
    - how many dice for a good ward
    - fortify a room
  rules/wards#attacking-a-ward:
    - break through a ward
    - smash down a magical barrier
    - does it reflect my attack
    - walk into a ward
    - force our way into a warded house
    - bounce damage back
    - wear down or weaken the defences
    - get past his wards
    - shoot at a ward
    - destroy a ward
    - kick in a protected door
    - what happens to an intruder who touches it
    - thrown back
    - breach
    - ram it
  rules/wards#how-long-a-ward-lasts:
    - do wards expire at dawn
    - must I recast every day
    - permanent ward
    - when does my ward wear off
    - sunrise ends it
    - ward duration
    - will it hold overnight
    - still up in the morning
    - make it last a week or month
    - renew
  rules/wards#size-and-place:
    - can I move a ward
    - ward a car
    - how big an area can I ward
    - no threshold here
    - portable ward
    - ward a hotel room or a campsite
    - does a larger building cost more
    - just a doorway
  rules/wards#layered-wards:
    - stack several wards
    - more than one ward on a place
    - second line of defence
    - multiple layers
    - double up barriers
    - ward on top of a ward
    - two or three shells
    - inner and outer defences
    - cast each separately
  rules/wards#wardflames-and-warning-links:
    - magical alarm
    - know when someone breaks in
    - alert me while I am away
    - candles turn blue
    - intruder detection
    - early warning tripwire
    - get notified of a burglar
  rules/wards#landmines:
    - put a trap in my ward
    - explode when someone breaks in
    - booby trap the door
    - spell triggered by intruders
    - explosive glyph
    - how does the trap aim
    - lethal defences
    - store an attack behind the barrier
  rules/wards#conditions:
    - let my friends through the ward
    - password or key
    - only keep out vampires
    - exceptions for certain people
    - can I pass my own ward
    - amulet for guests
    - whitelist allies
    - selective barrier
    - roommate needs to get in
    - invite a guest
    - block only undead
    - let the cat in and out
  rules/wards#an-npcs-wards:
    - how strong are the villain's wards
    - enemy wizard's lair defences
    - quick ward for an NPC
    - I did not prep his house
    - default strength
    - bad guy's trap on the fly
    - stat a sanctum
  rules/summoning:
    - dealing with demons and spirits
    - call up a minion
  rules/summoning#containing:
    - trap a demon in a circle
    - hold a spirit so it cannot leave
    - cage or imprison a creature
    - keep it inside
    - prepare the circle before calling
    - how strong a prison
    - catch a faerie
  rules/summoning#summoning:
    - call up a demon
    - what do I roll to summon
    - bring a spirit here
    - make a ghost appear
    - contest of wills to call it
    - how many dice do I need to bring it
    - find out how strong its will is
    - call a creature from the Nevernever
  rules/summoning#bargaining:
    - make a deal with a demon
    - does it have to obey me
    - negotiate with the spirit
    - ask it for information
    - what does it want in return
    - persuade what I summoned
    - haggle over the price
  rules/summoning#breaking-out:
    - demon tries to escape the circle
    - someone smudged the circle
    - it gets loose
    - banish it
    - send it back
    - can it break free
    - the salt line is broken
    - will the circle hold
    - it attacks the barrier
    - lose the battle of wills
    - thing I called is fighting back
    - dismiss the demon
  rules/summoning#binding:
    - force a spirit to serve me
    - control a summoned creature
    - make it my servant
    - enslave a demon
    - keep a minion or familiar
    - how long does it stay loyal
    - command it
    - will it turn on me
    - renew control
  rules/summoning#true-names:
    - I know its real name
    - what does a true name do
    - steal another wizard's demon
    - take over his summoned creature
    - use the name to attack
    - someone learned the name
    - fight a spirit without its name
    - wear it down mentally
  rules/conjuration:
    - make things out of nothing
    - ectoplasm creations
  rules/conjuration#conjuring-an-object:
    - create a sword out of thin air
    - conjure a gun or a car
    - make a key or rope appear
    - how long do created things last
    - melts into goo
    - create several copies
    - make a frog or small animal
    - materialize a tool
    - can I make working technology
  rules/conjuration#size:
    - how big a thing can I conjure
    - larger object costs more
    - scale modifier
    - create something huge
    - tiny or house sized
    - bulk of a creation
  rules/conjuration#passing-it-off-as-real:
    - counterfeit money
    - will they notice it is fake
    - make a convincing forgery
    - spot a conjured item
    - fake ID or badge
    - fool someone with a copy
    - does it look genuine
  rules/conjuration#bodies-for-spirits:
    - give a spirit a physical form
    - does a demon need a body
    - vessel for a ghost
    - build a shell for what I summon
    - can a spirit touch things
    - manifest in the flesh
