asks:
  rules/death-curse:
    - dying wizard's revenge
    - final spell
  rules/death-curse#casting-a-death-curse:
    - my wizard is dying can I cast one last spell
    - take my killer down with me
    - what happens when a wizard dies
    - last breath
    - go out with a bang
    - how strong is a dying curse
    - do I roll for my final act
    - we killed a wizard can he retaliate
    - who can I target as I die
  rules/death-curse#curses-from-the-casefiles:
    - death curse examples
    - die alone
    - what Harry's mother did
    - famous last curses in the novels
    - ideas for a dying curse
  rules/black-magic:
    - evil or forbidden magic
    - warlocks
  rules/black-magic#what-counts-as-black-magic:
    - what are the Laws of Magic
    - can I kill someone with magic
    - is necromancy illegal
    - penalty for breaking a law
    - will the Wardens come after me
    - is mind control allowed
    - murder by spell
    - corruption rules
    - seven laws
    - become a warlock
  rules/black-magic#why-it-tempts:
    - is dark magic stronger
    - why go evil
    - fuelled by anger fear and lust
    - do I have to believe in my spell
    - lure of the dark side
    - emotions and magic
  rules/black-magic#sensing-and-destroying-it:
    - what does dark magic feel like
    - cleanse a taint
    - purify with fire
    - detect evil magic
    - get rid of corruption
    - why Wardens use fire
    - burn away a curse
  rules/sponsored-magic:
    - power from a patron
    - pact magic
  rules/sponsored-magic#taking-a-sponsor:
    - make a pact for power
    - get magic from a god or faerie queen
    - become the Winter Knight
    - sell my soul
    - how do I get hellfire or soulfire
    - serve the Summer Court
    - find a patron
  rules/sponsored-magic#if-you-have-no-magic:
    - can a mortal get magic from a patron
    - non caster makes a pact
    - mundane character gains spells
    - no talent of my own
    - what does a vanilla human receive
    - split 5D
  rules/sponsored-magic#if-you-already-cast:
    - wizard with a patron
    - what does a sponsor add to my spells
    - bonus dice from my sponsor
    - convert the dice into mojo
    - ask for more dice
    - my fire becomes hellfire
    - used up the borrowed dice
  rules/sponsored-magic#if-you-want-one-power:
    - just one ability from a patron
    - borrow a single gift
    - special ability worth 15 points
    - how many uses per debt
    - pact for a superpower
  rules/sponsored-magic#debt:
    - what do I owe my patron
    - pay off my debt
    - sponsor calls in a favour
    - refuse a demand
    - out of action dice can my sponsor cover me
    - how do compels work
    - say no to my patron
    - repay
  rules/sponsored-magic#bad-credit:
    - how much debt is too much
    - patron cuts me off
    - credit limit
    - maximum debt
    - renegotiate with my sponsor
    - when does it collect
    - maxed out
  rules/sponsored-magic#temporary-access:
    - borrow power just once
    - one off deal
    - single spell without a lasting pact
    - first taste is free
    - try a sponsor with no commitment
    - short term loan of magic
  rules/sponsored-magic#the-sponsors-agenda:
    - what does my patron want
    - goals of Winter and Summer
    - act against my sponsor's wishes
    - roleplay a patron
    - does hellfire change me
    - motives
    - secret aims
