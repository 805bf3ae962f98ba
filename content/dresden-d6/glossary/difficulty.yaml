name: Difficulty
aliases: [Difficulty number, Target number]
definition: The total that a roll must reach. A spell’s difficulty also sets its Mojo cost.
see: rules/creating-spells#add-up-the-difficulty
