name: Mind Your Own
summary: Sets a nursery rhyme to guard your thoughts, and it wears thin with each assault.
purposes: [defence]
source: ours
description: Ancient intelligences have gone into that head and come out humming.
skill: Wards
elements: [Spirit]
dice: 4D
shield: ablative
range: self
duration: 1 hour
vocal: The most irritating rhyme that you know
gestures: Tap out the beat on your temple
effect: >-
  Add 4D to Willpower against anything that would read, charm or command your mind. Each attempt strips off
  1D, whoever wins, and you hear a line of the rhyme go missing, so you always know that someone tried. It
  does not say who, and is no help against a soulgaze or an ordinary good liar.

  You have to listen to it too. Take −1D to Perception and Concentration while any of it remains.
note: >-
  Whoever made you lose a line may have broken the [Third Law](rules/black-magic), against reading minds, or
  the Fourth, against bending them.
