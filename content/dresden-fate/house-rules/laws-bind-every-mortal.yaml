name: The Laws bind every mortal
aliases: [White Court Vampires]
source: rulebook
topic: Lawbreaking
effect: clarifies
rule: Lawbreaking marks the nature of any mortal who has free will. That means every player character, White Court Vampires too.
details: It makes no difference whether the White Council and its Wardens have authority over you. An act such as killing by magic changes you, recognised wizard or not.
