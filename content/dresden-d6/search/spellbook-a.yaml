asks:
  focus-items/brass-door-knocker:
    - focus for force spells
    - lion's head
    - help breaking down doors
    - heavy spirit focus
    - kinetic magic focus
    - knocker
  focus-items/joiners-folding-rule:
    - focus for wood magic
    - carpenter's ruler
    - help mending timber
    - innocent-looking focus
    - focus that passes a police search
    - woodworking tool
  focus-items/masons-plumb-bob:
    - focus for stone magic
    - plumb line
    - help with gravity spells
    - builder's tool as a focus
    - earth focus for a pocket
    - pendulum weight
  focus-items/midwifes-basin:
    - focus for a healer
    - bowl
    - help drawing out poison
    - water focus for changing bodies
    - wash basin
    - focus for a sickroom
  focus-items/night-watchmans-lantern:
    - focus for fire wards
    - lantern
    - stronger protective flames
    - help burning out curses
    - lamp as a focus
    - warding light to carry
  focus-items/referees-whistle:
    - focus for wind magic
    - whistle
    - help casting lightning
    - air focus on a lanyard
    - small focus for weather spells
    - noisy focus
  focus-items/scrapyard-magnet:
    - focus for metal magic
    - magnet
    - one focus for attack and wards
    - help deflecting bullets
    - iron focus
    - magnetism
  spells/bailiffs-knock:
    - kick in a door
    - battering ram
    - breach a barricade
    - force an entry
    - blow the door down
    - raid a locked hideout
  spells/bank-the-coals:
    - play dead
    - fake my own death
    - hide from thermal cameras
    - pass among zombies
    - no heartbeat
    - hide my body heat from a predator
  spells/barn-raising:
    - repair a wrecked house
    - fix the damage after a fight
    - rebuild a home
    - cover up a monster attack
    - mend broken beams
    - restore a smashed safe house
  spells/borrowed-voice:
    - mimic someone's voice
    - impersonate the boss on the intercom
    - fake a phone call
    - sound like another person
    - fool a voice lock
    - vocal disguise
  spells/bramble-hedge:
    - block an alley behind us
    - wall of thorns
    - slow down people chasing on foot
    - grow a barrier
    - get a blood sample from a pursuer
    - briar patch
  spells/bullet-magnet:
    - protect the party from gunfire
    - deflect bullets
    - survive a drive-by
    - escort a witness under fire
    - make shots miss
    - pinned down in a shootout
  spells/burn-before-reading:
    - booby trap my files
    - self-destructing documents
    - protect the case notes from thieves
    - trapped safe
    - destroy papers if someone breaks in
    - fire trap on a drawer
  spells/burr-gate:
    - find out who has been in my flat
    - mark an intruder
    - follow a thief home
    - catch the mole
    - tag whoever uses this door
    - stake out a place without being there
  spells/cauterise:
    - stop the bleeding
    - stabilise a dying friend
    - first aid for a gunshot
    - seal a wound
    - keep him alive until the ambulance comes
    - emergency field medicine
  spells/clean-burn:
    - destroy a cursed object
    - purify with fire
    - get rid of a hex bag
    - cleanse a tainted knife
    - dispose of a haunted doll
    - remove a curse from a thing
  spells/clear-the-air:
    - block a bad smell
    - not be sick at the morgue
    - sewer stench
    - waft away cigar fumes
    - fresh breeze
    - stand the reek of a corpse
  spells/clinging-ember:
    - set an enemy alight
    - damage over time
    - sticky fire
    - keep burning a troll that heals
    - throw a hot coal
    - force him to stop drop and roll
  spells/closed-session:
    - stop eavesdropping
    - soundproof a room
    - private conversation
    - someone is listening at the door
    - question a suspect without the neighbours hearing
    - block magical listening
  spells/coat-check:
    - no weapons allowed inside
    - magical metal detector
    - disarm guests at the door
    - keep guns out of the bar
    - find who is carrying
    - frisk everyone who enters
  spells/cradle-rowan:
    - stop faeries stealing a baby
    - prevent a changeling swap
    - guard a child overnight
    - kidnapping from a bed
    - protect a cot
    - keep a patient from being abducted
  spells/cutting-torch:
    - cut through steel bars
    - open a safe
    - burn off the hinges
    - welding flame
    - break out of a cell
    - slice through a metal door
  spells/dead-mans-pencil:
    - let a ghost write a message
    - interview a murder victim
    - automatic writing
    - ouija board
    - a haunting that cannot speak
    - ghost picks up an object
  spells/down-to-earth:
    - ground a flying monster
    - increase gravity
    - pull something off the ceiling
    - make them too heavy to move
    - stop a vampire leaping
    - pin a group to the floor
  spells/drag-the-river:
    - recover a body from the water
    - find the gun thrown off the bridge
    - fetch something from the bottom of a lake
    - pull a drowning person to shore
    - dredge the harbour
    - sunken evidence
  spells/draught-excluder:
    - keep gas out of the room
    - vampire turns to mist
    - shelter from smoke
    - poison fog outside
    - airtight refuge
    - something seeps under the door
  spells/draw-the-fire:
    - put out a fire
    - get through a burning building
    - extinguish flames
    - rescue someone from a blaze
    - stop an arson
    - absorb heat
  spells/drop-it:
    - disarm a gunman
    - pull the weapon from his hand
    - take away a knife
    - magnetic grab
    - yank a pistol to me
    - end a standoff without killing
  spells/eye-of-the-storm:
    - stop a storm
    - control the weather
    - shelter from a hurricane
    - calm the wind for a rescue
    - cut a sorcerer off from the thunderstorm
    - keep the rain off a rite
  spells/face-in-the-puddle:
    - disguise my face
    - the police have my description
    - lose a tail in a crowd
    - beat facial recognition
    - go somewhere I am known
    - change my appearance
  spells/featherweight:
    - carry an unconscious friend
    - steal a whole safe
    - make something heavy light
    - move a body by myself
    - get a statue down the stairs
    - reduce weight
  spells/find-my-place:
    - what page was he reading
    - lost my bookmark
    - last page opened
    - book falls open
    - where did she stop in the diary
    - look at the victim's reading
  spells/flashbulb:
    - blind them for a moment
    - dazzle the guards
    - flashbang
    - white out a security camera
    - bright flash to cover our escape
    - ruin a photograph of me
  spells/forty-winters:
    - rust a padlock
    - get out of handcuffs
    - break a chain quietly
    - corrode metal
    - sabotage that looks like age
    - remove a sewer grate
  spells/grandmothers-silver:
    - silver a blade
    - fight a werewolf
    - need inherited silver
    - coat my weapon to meet a weakness
    - plate a bat with iron
    - wrong metal for this monster
  spells/grave-knuckles:
    - punch a ghost
    - hurt something incorporeal
    - hit a possessing spirit without harming the host
    - fight a poltergeist
    - melee attack on a spectre
    - my weapons pass through it
  spells/gutter-moat:
    - block enemy spells
    - running water grounds magic
    - anti-magic line
    - wash a spell off whoever crosses
    - make a sorcerer fight with his fists
    - barrier against evocations
  spells/heads:
    - rig a coin toss
    - win a flip
    - cheat at heads or tails
    - decide who goes into the cellar first
    - lucky penny
    - fix a small bet
  spells/hold-the-house:
    - survive a siege
    - fortify our home
    - strongest ward for a safe house
    - an army is coming tonight
    - hole up for the weekend
    - defend the family together
  spells/horseshoe-test:
    - is my client a faerie
    - see through glamour at the door
    - check for fairy gold
    - unmask a disguised fae
    - screen guests at a party
    - reveal a changeling
  spells/hydrant:
    - break up a mob without killing
    - water cannon
    - push back a crowd
    - knock people down with a jet of water
    - riot control
    - hose them down
  spells/iron-bracelets:
    - arrest a warlock
    - stop a prisoner casting
    - magic-proof handcuffs
    - transport a captured sorcerer
    - hold a wizard for questioning
    - suppress a captive's power
  spells/ivy-ladder:
    - climb a wall
    - reach an upstairs window
    - grow a vine
    - get over a high fence
    - no fire escape
    - scale a building
  spells/keep-the-scene:
    - preserve footprints
    - protect a crime scene from rain
    - cast a tyre track
    - stop evidence being trampled
    - freeze tracks in snow
    - study prints later
  spells/knock-from-here:
    - knock from a safe distance
    - make a tapping noise
    - fake a seance
    - distract a guard with a sound
    - rap on the window
    - phantom knocking
  spells/limp-home:
    - fix the car
    - engine died in the middle of nowhere
    - restart a generator
    - emergency repair
    - get a wreck moving
    - keep a boat motor running
  spells/live-wire:
    - chain lightning
    - electrocute several enemies
    - shock three people at once
    - electric arc attack
    - zap a group
    - bolt that jumps between targets
  spells/long-arm:
    - telekinesis
    - float the keys to me
    - fetch something out of reach
    - press a button from across the room
    - unlatch a window from outside
    - move a small object with my mind
  spells/long-breath:
    - breathe underwater
    - hold my breath for a long time
    - walk through tear gas
    - buried alive
    - swim a flooded tunnel
    - avoid suffocating
  spells/mind-your-own:
    - resist mind control
    - block telepathy
    - meeting a White Court vampire
    - notice someone reading my thoughts
    - mental shield while awake
    - not be charmed by a faerie
  spells/mothers-strength:
    - super strength
    - lift a car off a child
    - hold a door against a monster
    - bend the bars to free someone
    - adrenaline surge
    - haul a friend up from a ledge
  spells/mousehole:
    - go through a wall
    - get into a sealed room
    - escape with no door
    - bypass the vault door
    - soften concrete
    - how did the killer leave a locked room
  spells/pavement-skin:
    - stone skin
    - armour myself before a fight
    - take a beating
    - bulletproof body
    - tough hide
    - walk through an ambush
  spells/pea-souper:
    - smoke screen
    - make fog
    - cover from a sniper
    - cross the street unseen
    - block line of sight
    - mist to escape in
  spells/perk-up:
    - freshen flowers
    - revive a houseplant
    - wilted bouquet
    - make a bud look its best
    - gift for a witness
    - green thumb
  spells/pit-prop:
    - hold up a collapsing building
    - rescue people from rubble
    - stop a cave-in
    - the ceiling is coming down
    - lift debris off a survivor
    - keep a tunnel open
  spells/porch-light:
    - burglar alarm
    - wake me if someone comes
    - know when my office is broken into
    - motel room warning
    - sleep without posting a watch
    - candle that warns of intruders
  spells/pothole:
    - end a car chase
    - lose a car that is tailing us
    - stop a getaway vehicle
    - burst a tyre
    - hole in the road
    - shake off pursuers while driving
  spells/read-the-ashes:
    - restore a burnt letter
    - they burned the evidence
    - papers in the fireplace
    - unburn a photograph
    - recover a destroyed document
    - read charred notes
  spells/river-washing:
    - lift a curse from a person
    - break a hex on my client
    - undo a bad luck spell
    - cleansing rite in a river
    - free someone from an enchantment
    - remove an entropy curse
  spells/salt-line:
    - keep ghosts out
    - circle of salt
    - spend the night in a haunted house
    - test whether someone is possessed
    - cheap barrier against spirits
    - protect us from the dead
  spells/shake-dry:
    - dry my clothes
    - soaked by the rain
    - stop dripping on the carpet
    - dry off after a swim
    - wet coat
    - look as if I never went out
  spells/sickbed-vigil:
    - keep someone alive until we find the cure
    - life support
    - group healing rite
    - hold off a wasting curse
    - cannot take her to hospital
    - buy a dying man one more day
  spells/sink-the-ink:
    - hide my notes from a search
    - invisible ink
    - smuggle a document
    - make a page look blank
    - police are taking my journal
    - conceal a client list
  spells/soft-key:
    - pick a lock
    - skeleton key
    - get in without leaving a trace
    - open a filing cabinet
    - unlock a door quietly
    - break and enter
  spells/soft-landing:
    - survive a fall
    - jump off a roof safely
    - catch someone who is falling
    - break my fall
    - leap out of a window
    - cushion of air
  spells/splinters:
    - explode a table
    - wooden shrapnel
    - stake several vampires
    - hit an enemy behind cover
    - blow up the furniture
    - attack with wood
  spells/spoil-the-sample:
    - a warlock has my hair
    - destroy a stolen blood sample
    - ruin the DNA I left behind
    - break a voodoo link
    - they took my blood
    - stop them using a piece of me
  spells/stay-buried:
    - stop a corpse rising
    - protect a grave from a necromancer
    - grave robbers
    - the victim may come back as a vampire
    - ghouls in the cemetery
    - seal a tomb
  spells/swallow-the-word:
    - silence a spellcaster
    - stop him chanting
    - interrupt an incantation
    - gag a sorcerer
    - keep a guard from shouting
    - mute someone
  spells/swollen-door:
    - barricade a door
    - jam the door behind us
    - lock a suspect in a room
    - seal a coffin lid
    - they have a key
    - hold off attackers for a while
  spells/tenpenny-nail:
    - hurt a faerie with cold iron
    - shoot a nail
    - silent ranged attack
    - metal projectile
    - kill a fae
    - attack while my hands are raised
  spells/thumb-light:
    - small light
    - read in the dark
    - my torch died
    - see a keyhole at night
    - glowing finger
    - dim lamp that guards will not notice
  spells/truce-table:
    - negotiate safely with an enemy
    - enforce a ceasefire
    - neutral ground for a meeting
    - bargain with a faerie without being attacked
    - peace talks
    - hostage exchange
  spells/undisturbed-dust:
    - hide that I moved something
    - put the dust back
    - cover a clean mark on a shelf
    - leave a room looking untouched
    - tidy up after snooping
    - make it look unused
  spells/visiting-hours:
    - visit a hospital safely
    - stop breaking electronics
    - use a computer as a wizard
    - take a short flight
    - suppress my aura near machines
    - not fry the life support
  spells/warm-the-cup:
    - reheat my coffee
    - warm up tea
    - hot drink on a stakeout
    - heat a bowl of soup
    - no microwave
    - thaw my hands on a mug
  spells/wash-the-trail:
    - hide from a tracking spell
    - they keep finding us
    - block scrying on a witness
    - throw off magical pursuit
    - go off the grid
    - false trail for a diviner
  spells/which-way-is-north:
    - compass
    - find north
    - lost in the tunnels
    - get my bearings
    - which direction am I facing
    - navigate underground
  spells/window-note:
    - leave a secret note
    - write on a mirror
    - message in condensation
    - dead drop for my partner
    - hidden words on a window
    - breathe on the glass
  spells/wooden-understudy:
    - protect someone from a ritual curse
    - decoy doll
    - a killer strikes from a distance
    - scapegoat for a hex
    - guard the next victim
    - poppet that absorbs an attack
  spells/word-in-your-ear:
    - whisper to a friend unnoticed
    - prompt my partner in an interview
    - private aside
    - pass a hint at dinner
    - speak without the suspect hearing
    - quiet word across the room
  spells/word-on-the-wind:
    - send a message without a phone
    - warn my partner across town
    - throw my voice a long way
    - call for backup with magic
    - long distance whisper
    - my phone is dead and I need to reach someone
  spells/wring-out:
    - cure poison
    - sober up a witness
    - treat an overdose
    - get vampire venom out
    - my drink was spiked
    - purge a drug
