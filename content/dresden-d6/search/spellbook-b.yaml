asks:
  spells/downwind:
    - eavesdrop across the street
    - listen in on a conversation
    - what are those two whispering
    - magic parabolic microphone
    - overhear a meeting in the park
    - hear from far away
  spells/feather-on-the-collar:
    - am I being followed
    - spot a tail
    - is someone shadowing me
    - detect a stalker
    - counter surveillance on foot
    - shake off whoever is trailing us
  spells/follow-the-draught:
    - find a secret door
    - hidden room behind the wall
    - locked room mystery
    - how did the killer get out
    - search for a concealed passage
    - false panel or trapdoor
  spells/who-walked-here:
    - reveal footprints
    - how many people were at the crime scene
    - tracks on a mopped floor
    - which way did they drag the body
    - shoe prints on concrete
    - reconstruct where everyone stood
  spells/knock-for-the-living:
    - find survivors in a collapsed building
    - someone is buried alive
    - trapped under rubble
    - search and rescue after a cave-in
    - who do we dig out first
    - sense heartbeats underground
  spells/homesick-mud:
    - where did this mud come from
    - trace soil on his boots
    - find where the car has been
    - gravel in the tyre tread
    - locate the place the victim was held
    - dirt sample analysis
  spells/read-the-ashes-b:
    - read a burned letter
    - recover documents from the fireplace
    - he torched the evidence
    - what did the charred note say
    - burnt ledger
    - restore writing from ash
  spells/liars-candle:
    - lie detector
    - is the suspect lying
    - tell if a witness is truthful
    - catch a false alibi
    - magic polygraph
    - interrogation over dinner
  spells/vigil-lamp:
    - is my missing friend still alive
    - know if the hostage gets hurt
    - monitor an undercover partner
    - proof of life
    - flame that goes out when she dies
    - keep watch on someone's health from afar
  spells/yesterdays-puddle:
    - see what happened in this alley
    - replay the crime
    - no security camera footage
    - look into the past in a reflection
    - get the getaway car's plate
    - watch last night in water
  spells/tasters-drop:
    - is my drink spiked
    - detect poison
    - what was she drugged with
    - identify an unknown potion
    - toxicology without a lab
    - test blood for an overdose
  spells/ask-the-river:
    - where was the body dumped
    - corpse washed ashore
    - did he jump or was he pushed off the bridge
    - trace something upstream
    - drowning victim
    - when did this go in the canal
  spells/borrowed-glance:
    - see through someone else's eyes
    - what is the kidnapper looking at
    - glimpse what the captive sees
    - clue to where she is being held
    - peek at his cards from across town
    - share a person's vision
  spells/show-the-strings:
    - is he being mind controlled
    - does she owe the faeries
    - detect a thrall
    - check for a geas
    - see who has a hold on him
    - spot a magical bargain on someone
  spells/tomorrows-obituaries:
    - predict the next murder
    - who will the serial killer strike next
    - foresee a death
    - prophecy of tomorrow
    - get there before the victim dies
    - group ritual to see the future
  spells/paper-trail:
    - search the archives quickly
    - find a name in the records
    - county clerk's filing cabinets
    - dig up a misfiled deed
    - library research shortcut
    - pull the old case file
  spells/ask-the-floorboards:
    - hear an argument that happened here
    - what went on in this house
    - psychometry on furniture
    - echo of an old fight
    - sounds from months ago
    - the walls have ears
  spells/greener-grass:
    - find a shallow grave
    - where is the body buried
    - dowsing rod
    - search the woods for remains
    - buried loot in the garden
    - unmarked burial site
  spells/return-to-sender:
    - find the murder weapon
    - trace a bullet to the gun
    - magic ballistics
    - who fired this shot
    - track down the shooter's pistol
    - slug dug out of the wall
  spells/last-combination:
    - crack a safe
    - what is the door code
    - get the keypad PIN
    - open a combination padlock
    - last number dialled on a payphone
    - learn the vault sequence
  spells/polite-frisk:
    - who is armed
    - detect concealed weapons
    - metal detector
    - is he wearing a wire
    - check the bar for guns
    - spot the one carrying no iron
  spells/errand-wind:
    - send a message without a phone
    - contact my partner across town
    - call for backup by magic
    - spirit courier
    - warn a friend far away
    - wizard's text message
  spells/every-pigeon-in-the-square:
    - summon a flock of birds
    - block the sniper's view
    - distraction to get away outdoors
    - swarm of pigeons
    - cover while we cross the street
    - call city animals
  spells/stuntmans-cloud:
    - catch someone falling
    - jump off a roof safely
    - soft landing
    - magic airbag
    - escape from an upstairs window
    - save the man on the ledge
  spells/pit-prop-b:
    - hold up a collapsing roof
    - shore up a tunnel
    - stop the shutter coming down
    - brace a falling beam
    - keep the ceiling up while we evacuate
    - conjure a stone column
  spells/call-the-knocker:
    - lost in the sewers
    - guide through the tunnels
    - find the way out of a cave
    - navigate the old subway
    - underground spirit guide
    - route through the catacombs
  spells/understudy-corpse:
    - fake someone's death
    - decoy body
    - fool the hitman
    - swap a corpse at the morgue
    - dummy that looks like me
    - stage a murder scene
  spells/wake-the-street:
    - talk to the spirit of a neighbourhood
    - genius loci
    - canvass the whole block at once
    - who has been visiting this street
    - summon a city spirit
    - ask a place about its history
  spells/hearth-cat:
    - treat hypothermia
    - keep a victim warm until the ambulance comes
    - pulled from a frozen lake
    - locked in a freezer
    - conjure a warm animal
    - survive a blizzard
  spells/invite-the-salamander:
    - put out a burning building
    - summon a fire elemental
    - apartment block on fire
    - stop an arson spreading
    - something that eats flames
    - the fire brigade won't get here in time
  spells/pilot-light:
    - question a house spirit
    - who has been invited into this home
    - domestic brownie or hob
    - when was the family last home
    - has her husband been replaced
    - talk to the stove
  spells/harbour-fog:
    - summon mist
    - smoke screen at the docks
    - hide the whole yard from cameras
    - thick fog for cover
    - sneak past the waterfront guards
    - lower visibility outdoors
  spells/newspaper-boat:
    - cross the river with no bridge
    - conjure a boat
    - get out to the island
    - escape by water
    - raft for a flooded street
    - reach a ship at anchor
  spells/lost-property-of-the-deep:
    - retrieve a gun thrown in the lake
    - dredge the harbour
    - recover something that sank
    - bring up a drowned body
    - bargain with a water spirit
    - evidence at the bottom of the river
  spells/the-empty-chair:
    - hold a seance
    - interview the murder victim
    - speak with a dead person
    - call up a particular ghost
    - ask the deceased who did it
    - medium's sitting
  spells/show-the-door:
    - banish a demon
    - dismiss a summoned creature
    - send it back to the Nevernever
    - get rid of a poltergeist
    - undo a summoning gone wrong
    - unsummon
  spells/faerie-notary:
    - check a faerie deal for loopholes
    - lawyer for a fae bargain
    - what is the catch in this contract
    - negotiate with the sidhe safely
    - neutral witness to an agreement
    - read the fine print
  spells/ivy-ladder-b:
    - climb a wall
    - get onto the roof
    - reach an upstairs window
    - conjure a ladder
    - scale the side of a house
    - vines to climb
  spells/the-proper-paperwork:
    - forge a warrant
    - fake permit
    - conjure a document
    - work order to get past reception
    - false papers
    - bogus letter of authority
  spells/willow-stretcher:
    - carry a wounded friend
    - splint a broken leg
    - move someone with a spinal injury
    - conjure a stretcher
    - evacuate a casualty
    - immobilise a patient
  spells/pocket-crowbar:
    - pry open a door
    - conjure a tool
    - force a crate or manhole
    - need a lever right now
    - jemmy a window
    - improvised club from nothing
  spells/hours-arrest:
    - conjure handcuffs
    - restrain a prisoner
    - chain a ghoul to the radiator
    - shackle a captured warlock
    - hold a suspect until the police come
    - manacles
  spells/bribe-the-gremlin:
    - use a computer without frying it
    - visit someone on life support
    - keep the car running near a wizard
    - protect electronics from my magic
    - wizard on an aeroplane
    - summon a gremlin
  spells/sirens-two-streets-away:
    - scare off a mugger
    - make him think the cops are coming
    - fake police siren
    - illusory sound
    - break up a beating without a fight
    - phantom noise
  spells/small-talk:
    - talk privately in a diner
    - stop eavesdroppers
    - discuss the case in public
    - disguise what we are saying
    - secret conversation in a crowd
    - confer in front of the guards
  spells/whiff-of-gas:
    - evacuate a building
    - clear out the bystanders
    - get civilians to leave
    - empty a restaurant before the fight
    - fake gas leak
    - illusory smell
  spells/bedrock:
    - calm a panicking witness
    - resist supernatural fear
    - hold the line against terror
    - stop him running away scared
    - give someone courage
    - panic attack
  spells/long-shift:
    - make the guard doze off
    - get past the night watchman
    - drowsy desk sergeant
    - sneak by without hurting him
    - send a sentry to sleep
    - stakeout cop falls asleep
  spells/condemned-building:
    - hide a safe house
    - make the place look abandoned
    - lie low overnight
    - conceal a motel room from searchers
    - disguise our hideout
    - somewhere to stash a witness
  spells/limelight:
    - create a diversion
    - draw everyone's attention
    - distract the room while she picks a pocket
    - make the monster look at me
    - be the centre of attention
    - keep eyes off my friends
  spells/short-fuse:
    - provoke a confession
    - make him lose his temper
    - goad a suspect into blurting it out
    - enrage someone
    - rattle a smooth liar
    - start an argument
  spells/break-the-fever:
    - free someone from mind control
    - cure a vampire's thrall
    - remove a compulsion
    - deprogram a cult victim
    - undo brainwashing
    - group ritual to heal a mind
  spells/let-it-settle:
    - help a witness remember
    - jog her memory
    - recall the attacker's face
    - hypnosis for details
    - has his memory been altered
    - total recall of last night
  spells/watercolour-face:
    - make a witness forget my face
    - avoid being identified
    - blur someone's memory of me
    - beat a police line-up
    - the clerk saw me
    - spoil a sketch artist's description
  spells/low-tide:
    - magic painkiller
    - anaesthetic for field surgery
    - numb the pain
    - dig out a bullet without screaming
    - let a dying man talk
    - walk on a broken ankle
  spells/nobody-in-the-back-seat:
    - smuggle someone through a roadblock
    - hide a passenger
    - get a fugitive past a checkpoint
    - sneak a patient out of hospital
    - veil another person
    - conceal a friend during a search
  spells/five-more-minutes:
    - calm an angry ghost
    - pacify a haunting
    - let the widow say goodbye
    - reason with a violent spirit
    - get the family out past the spectre
    - make a ghost lucid
  spells/spit-and-shake:
    - binding promise
    - make sure the informant keeps his word
    - seal a truce
    - magical oath between mortals
    - stop a double cross
    - blood pact
  spells/plant-a-doubt:
    - trick him into leading us to the stash
    - make a suspect check the hiding place
    - plant a suggestion
    - nagging worry
    - make her paranoid
    - lure someone away from home
  spells/just-another-tree:
    - get past guard dogs
    - stop the dog barking
    - fool a bloodhound
    - animals ignore me
    - sneak through a farmyard
    - evade a K9 unit
  spells/grapevine:
    - spread a rumour
    - put the word out on the street
    - bait a trap with gossip
    - cover story for what the crowd saw
    - ruin a reputation
    - disinformation
  spells/tin-badge:
    - impersonate a police officer
    - flash a fake badge
    - get past the crime scene tape
    - pose as a federal agent
    - bluff the landlord into talking
    - look official
  spells/taste-of-iron:
    - resist faerie glamour
    - snap out of a fae charm
    - stop dancing to fairy music
    - protection at the sidhe ball
    - keep my head around the fair folk
    - cold iron for the mind
  spells/heavy-trigger:
    - talk down a gunman
    - stop him pulling the trigger
    - hostage standoff
    - make a shooter hesitate
    - keep a nervous cop from firing
    - defuse a robbery
  spells/strongbox:
    - hide a secret from a mind reader
    - forget something on purpose
    - withstand interrogation
    - pass a lie detector
    - lock away my own memory
    - keep the safe house address from torture
  spells/lamplighters-round:
    - find a missing child
    - search the whole city for a runaway
    - scry through candles
    - locate a stranger with no hair sample
    - group ritual manhunt
    - see out of a campfire
  potions/stakeout-coffee:
    - stay awake on surveillance
    - watch a house all night
    - never miss who comes and goes
    - all-nighter in the car
    - vigilance brew
    - keep watch without sleeping
  potions/cast-iron-stomach:
    - outdrink an informant
    - survive a poisoned dinner
    - stay sober at the party
    - resist knockout drops
    - hold my liquor
    - drink before meeting a poisoner
  potions/last-breath-bottled:
    - breathe underwater potion
    - dive to a sunken car
    - walk through tear gas
    - hold my breath for an hour
    - smoke inhalation
    - swim a flooded tunnel
  potions/possum-cordial:
    - play dead
    - feign death potion
    - get into the morgue in a body bag
    - stop my pulse
    - make them think they killed me
    - lie still as a corpse and listen
  potions/cats-eye-drops:
    - night vision potion
    - see in the dark
    - search a house with the lights off
    - no flashlight
    - low light eye drops
    - explore a dim cellar
  potions/interpreters-tea:
    - speak a foreign language
    - the witness has no English
    - translate what she is saying
    - understand an old-world ghost
    - language barrier
    - talk without an interpreter
  potions/getaway-fizz:
    - run faster potion
    - win a foot chase
    - outrun the hounds
    - catch a fleeing suspect
    - leap between rooftops
    - burst of speed
  potions/styptic-toffee:
    - stop the bleeding
    - stabilise a gunshot wound
    - first aid potion
    - keep him alive until hospital
    - blood loss
    - clotting sweet
  potions/somebody-elses-blood:
    - the warlock has my hair
    - throw off a tracking spell
    - decoy for a curse
    - they got a sample of my blood
    - misdirect thaumaturgy
    - avoid being found by magic
  potions/wallflower-water:
    - gatecrash a gala
    - blend in at a party
    - mingle unnoticed
    - attend a funeral without being remembered
    - be forgettable in a crowd
    - infiltrate a reception
  potions/graveside-gin:
    - let a mortal see ghosts
    - show the detective the haunting is real
    - is this place haunted
    - hear the dead without the Sight
    - spot a hiding spectre
    - drink to perceive spirits
  potions/afterthought-powder:
    - mark an invisible enemy
    - tag a shapeshifter
    - glitter bomb
    - follow a thief by the sparkle
    - reveal someone under a veil
    - tracking dust
  enchanted-items/doubting-spectacles:
    - is this object conjured
    - spot fake money made of ectoplasm
    - glasses that show constructs
    - tell a demon's body from flesh
    - detect a conjured forgery
    - magic eyewear for a mortal
  enchanted-items/clients-calling-card:
    - panic button for a client
    - let a mortal call me for help
    - distress signal
    - emergency beacon
    - know when the witness is in danger
    - magic business card
  enchanted-items/landladys-doorstop:
    - barricade a door
    - hold the door while we escape
    - wedge it shut
    - keep the monster out for a minute
    - stop them breaking in
    - buy time at the exit
  enchanted-items/widows-umbrella:
    - shield against acid spit
    - block a spray of fire
    - protection from flying glass
    - discreet shield for a mortal
    - magic umbrella
    - stop venom hitting me
  enchanted-items/night-porters-bell:
    - portable intruder alarm
    - sleep safely in a motel
    - wake me if someone comes in
    - guard the camp
    - tripwire for a hotel room
    - bell that warns of sneaks
  enchanted-items/cabbies-medal:
    - win a car chase
    - weave through traffic
    - bonus to driving
    - lose a pursuing car
    - charm for the getaway driver
    - rush hour emergency
  enchanted-items/evidence-jar:
    - stop ectoplasm evaporating
    - preserve a blood sample
    - keep monster remains as proof
    - store a link for later
    - the evidence keeps melting
    - forensic container
  enchanted-items/second-best-gloves:
    - pick up a cursed object safely
    - handle an evil coin
    - leave no psychic fingerprints
    - carry a haunted doll
    - insulated against artefacts
    - avoid visions when touching evidence
  enchanted-items/ball-of-grey-wool:
    - find my way back
    - don't get lost in the Nevernever
    - retrace our steps in a maze
    - trail of breadcrumbs
    - thread through a labyrinth
    - shifting corridors
  enchanted-items/stenographers-pencil:
    - record a conversation without electronics
    - bug a room
    - transcript of an interview
    - self-writing pen
    - tape recorder for a wizard
    - take down the exact words of a deal
  enchanted-items/smokers-last-match:
    - hold vampires at bay
    - light that repels monsters
    - last resort for a mortal
    - push back magical darkness
    - keep shadows off for a moment
    - flare against the undead
  enchanted-items/understudys-scarf:
    - act as a decoy
    - lead the stalker away from her
    - pass for someone at a distance
    - body double
    - draw off the hunters
    - swap places with the target
