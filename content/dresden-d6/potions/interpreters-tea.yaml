name: Interpreter’s Tea
summary: Share a pot with someone, and for an hour you can stumble along in their language.
purposes: [communication]
source: ours
description: >-
  Most of diplomacy is waiting for it to cool.
dice: 4D
range: self
duration: 1 hour
material: Black tea and a page from a phrase book
vocal: Hello, in every language that you know
effect: >-
  Drink, and listen to someone talk for a round. You then have 4D as a skill in their spoken language: Easy
  for directions, Moderate for a witness’s story, Difficult for a bargain. It gives no reading or writing.

  The new language sits where your own was. Until it wears off you cannot understand your friends.
