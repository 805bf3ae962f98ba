asks:
  rules/casting:
    - how does magic work in play
    - spellcasting rules
  rules/casting#how-to-cast:
    - what do I roll to cast a spell
    - steps for casting on my turn
    - how many actions does a spell take
    - order of casting in combat
    - do I pay before or after rolling
    - throw a spell in a fight
    - how do I use magic
    - is casting a full turn
    - which dice do I roll for a spell
    - what happens when the casting roll succeeds
  rules/casting#mojo:
    - how much does a spell cost
    - what is mojo
    - work out the cost from the difficulty
    - divide by three round up or down
    - do I still pay if the spell fails
    - not enough mojo to cast
    - ran out of mojo
    - can I cast at zero or go negative
    - get a refund on a miss
    - tank is empty can I still cast
    - how many points do I spend
    - cannot afford the spell
  rules/casting#components:
    - cast with my mouth taped
    - cast while gagged or silenced
    - hands tied behind my back
    - handcuffed or grappled can I still cast
    - can I whisper a spell or cast quietly
    - do I have to talk out loud
    - cast with my hands full holding a gun
    - lost my wand can I cast without it
    - disarmed and my staff was taken
    - are ingredients consumed
    - do I need to track my pouch
    - does pulling out my rod take an action
    - need a free hand
    - unable to speak underwater or mute
    - tied up in ropes or chains
    - will people hear me casting
  rules/casting#touch-spells:
    - can I touch through gloves
    - does it need bare skin
    - lay a hand on the target
    - deliver a spell by contact
    - touching while wearing a gauntlet
    - does a touch count as a gesture
    - poke someone while holding something
    - melee range spell
  rules/casting#the-wild-die:
    - rolled a one on the wild die
    - rolled a six do I roll again
    - exploding dice
    - critical success or critical failure
    - crit
    - natural 1
    - what is the odd coloured die for
    - drop my highest die
    - reroll sixes
    - does the die keep exploding
  rules/casting#targeting:
    - how do I hit someone with a spell
    - do I need an attack roll
    - what skill to aim
    - roll to hit
    - does my spell hit automatically
    - who wins a tie against defence
    - can a fireball miss
    - shoot a bolt at an enemy
    - accuracy of ranged magic
    - aim at a spot on the ground
  rules/casting#resisting-a-spell:
    - is there a saving throw
    - enemy casts at me what do I roll
    - can I dodge a fireball
    - defend against magic
    - shake off a spell with willpower
    - jump out of the way
    - how does a normal person avoid a spell
    - fight off mind control
    - what does the victim roll
    - does the target get a save
    - magic resistance
  rules/casting#counterspell:
    - stop an enemy wizard casting
    - interrupt his spell
    - shut down another caster
    - dispel magic
    - undo someone else's spell
    - block a spell before it goes off
    - remove a curse that another wizard cast
    - identify what he is casting
    - how much does countering cost
    - is countering a reaction or an action
    - break an opponent's spell with lore
    - disrupt hostile magic
  rules/casting#maintaining-a-spell:
    - keep a spell going
    - concentration check
    - I got hit while concentrating
    - distracted while holding a spell
    - do I roll every turn to keep it up
    - lose focus and drop the spell
    - sustain an ongoing effect
    - does damage break concentration
  rules/casting#cancelling-a-spell:
    - end my own spell early
    - turn off my spell
    - stop a spell I already cast
    - dismiss an effect before it runs out
    - drop my shield
    - changed my mind take it back
    - why did the effect double
    - switch it off
    - undo my magic
    - failed to shut it down
  rules/casting#cantrips:
    - light a candle with magic
    - tiny harmless tricks
    - free spells that cost nothing
    - small everyday magic
    - parlour trick for show
    - zero cost minor effect
    - lock the door or flick the lights
    - prestidigitation
    - trivial utility magic
    - light a cigarette
    - dramatic breeze for flavour
    - at will spells
  rules/casting#improvising-a-spell:
    - cast a spell I do not know
    - make up a spell on the spot
    - wing it
    - spell is not in my book
    - cast without the right skill
    - untrained casting
    - never learned it can I try anyway
    - invent something in the middle of a fight
    - default to the attribute
    - player wants an effect that is not on their sheet
    - raw magic off the cuff
  rules/backlash:
    - magic goes wrong
    - side effects of casting
  rules/backlash#backlash-and-fallout:
    - what happens if I fail a spell
    - missed the roll by 5
    - spell blows up in my face
    - do I take damage when I botch
    - miscast
    - lose control of the magic
    - rolled too low
    - who chooses where the failure goes
    - hurt myself or wreck the surroundings
    - consequences of messing up
    - mishap
    - succeeded but the wild die was a 1
    - push the damage into the environment
    - penalty for a bad casting roll
  rules/backlash#hexing:
    - fry a phone on purpose
    - kill the security camera
    - disable a car engine
    - jam his gun
    - break a computer with magic
    - knock out the lights or alarm system
    - sabotage electronics
    - do I roll to short out a device
    - how much to wreck a laptop
    - shut down a machine
    - zap a radio or electronic lock
  rules/backlash#accidental-hexing:
    - can my wizard use a cell phone
    - will my magic break nearby electronics
    - casting in a car or on a plane
    - tech fails around wizards
    - fried the computer by accident
    - is my smartphone safe
    - why wizards drive old cars
    - casting in a hospital near equipment
    - unintended damage to gadgets
    - murphyonic field
  rules/changing-a-spell:
    - modify a known spell
    - tweak or adjust a spell while casting
    - metamagic
  rules/changing-a-spell#increasing-a-spell:
    - make my spell stronger
    - add more damage dice
    - pump extra power into it
    - upcast
    - make the fireball bigger
    - hit harder by spending more
    - boost the range of a spell I know
    - beef up an existing spell
    - empower
    - widen the area as I cast
    - scale up
  rules/changing-a-spell#prolonging-a-spell:
    - make a spell last longer
    - extend the duration
    - add more rounds
    - keep my shield up a few extra turns
    - stretch an instant spell
    - can I extend after casting
    - spell is about to run out
    - hold the stream of fire for longer
    - renew before it expires
  rules/recovering-mojo:
    - more magical energy
    - sources of extra power
  rules/recovering-mojo#resting:
    - how do I get mojo back
    - recharge my magic
    - short rest or long rest
    - does sleeping refill my pool
    - how long to recover
    - interrupted during a break
    - catch my breath between fights
    - how much comes back in ten minutes
    - drained and need to top up
    - regain energy after combat
    - spend an action die to recover
    - does it come back overnight
  rules/recovering-mojo#drawing-mojo-from-the-living:
    - borrow energy from a friend
    - can an ally give me mojo
    - drain life force from someone
    - steal mana from an enemy
    - siphon a bystander without them knowing
    - use a person as a battery
    - share or transfer mojo in the party
    - leech another wizard
    - kill something for its power
    - willing donor
    - suck energy out of a victim
  rules/recovering-mojo#how-much-mojo-a-creature-has:
    - how much mojo does a normal human have
    - energy in a dog or cat
    - animal life force
    - pool of an ordinary mortal
    - how much can I get from a horse
    - drain a rat or a bird
    - NPC bystander mojo
    - livestock and pets
  rules/recovering-mojo#ley-lines:
    - tap into a ley line
    - standing on a nexus
    - draw power from the land
    - place of power bonus
    - can I store the energy for later
    - how close must I be to the line
    - where lines cross
    - natural currents in the earth
    - magical hotspot
    - node or convergence
  rules/recovering-mojo#equinoxes-solstices-and-eclipses:
    - best time of year for magic
    - casting at midsummer or midwinter
    - bonus during an eclipse
    - special dates and seasons
    - longest night of the year
    - portal opens on a failed roll
    - sun and moon alignment
    - power surge at dawn or sunset
    - celestial events
    - lunar or solar
  rules/learning-spells:
    - spellbook rules
    - spells known
  rules/learning-spells#learning-a-spell:
    - how do I get new spells
    - can a mentor teach me
    - pick up another spell
    - gain spells when I level up
    - train with a teacher
    - research by experiment
    - acquire more magic
    - do spells cost XP
  rules/learning-spells#active-spells:
    - how many spells can I prepare
    - spells ready at once
    - memorized versus written down
    - choose my loadout for the session
    - can I cast everything in my book
    - known but not prepared
    - which spells can I use today
    - limit on readied spells
  rules/learning-spells#swapping-spells:
    - change my prepared spells
    - switch one spell for another mid session
    - change loadout while travelling
    - replace a memorized spell
    - re-prepare during downtime
    - trade out a spell
    - roll to ready a different one
    - can I swap in combat
  rules/learning-spells#adding-a-spell-to-your-journal:
    - copy a spell into my book
    - scribe a scroll I found
    - write down a new spell
    - transcribe
    - copied it wrong
    - roll to record a spell
    - mistake while copying
    - put my invention in my grimoire
  rules/learning-spells#other-wizards-journals:
    - cast from a stolen spellbook
    - looted an enemy's grimoire
    - read straight out of someone else's book
    - is the tome trapped or encrypted
    - buy spells from another wizard
    - White Council library
    - borrow a book
    - found a dead wizard's notes
    - where to find common spells
