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
  body insubstantial. A third sort works only against something magical.

  Harry felt himself burst into a thousand pieces. He saw the world as patterns of energy, with gaps to
  steer through that solid matter lacks. It lasted only seconds, partly because he shared it with Susan.
audit:
  difficulty:
    erratum: >-
      Priced from the spell charts, as the book prices Merrin’s potion, 5D for 4 rounds comes to 32. The
      book’s third variation [stops in mid-sentence](rulings/e91).
    computed: 32
    ruling: E88
