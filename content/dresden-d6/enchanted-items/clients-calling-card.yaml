name: Client’s Calling Card
summary: Tear this card, and its maker feels it and knows which way to run.
purposes: [communication, information]
source: ours
description: >-
  It says "Call any time", and gives no number.
elements: [Wood]
dice: 3D
range: 10 km
duration: 1 hour
access: anyone
complexity: simple
material: A card of handmade paper, with the maker’s hair in the pulp
recharge: The maker pastes the halves together and leaves them overnight
effect: >-
  When anyone tears the card, its maker feels a sharp tug if they are in range. For an hour they add 3D to
  Search rolls to reach the pieces. It carries no words, and a ward or a closed circle smothers it.

  It does not say who tore it, or why. It is also a [link](tables/symbolic-links) to the maker, who has handed
  it to a person with enemies.
