name: Escape
summary: The drinker slips through nearly any barrier.
purposes: [movement]
aliases: [Escape Potion]
source: rulebook
description: Harry brewed it with Bob’s help in the Storm Front casefile.
dice: 5D
range: Self
duration: 4 rounds
difficulty: 20
effect: >-
  The drinker slips through nearly any barrier without effort. Only a magical barrier stronger than 5D stops
  them, or a tightly sealed mundane one of about that strength or more.
note: >-
  Recipes differ widely. Some seem to slow time, so that the drinker outruns the world, and some make the
  body insubstantial. The book begins a third sort, which works only against something magical, but [the
  sentence is cut off](rulings/e91).

  Harry felt himself burst into a thousand pieces. He saw the world as patterns of energy, with gaps to
  steer through that solid matter lacks. It lasted only seconds, partly because he shared it with Susan.
audit:
  difficulty:
    erratum: >-
      Priced from the spell charts, as the book prices Merrin’s potion, 5D for 4 rounds comes to 32.
    computed: 32
    ruling: E88
