title: Casting a death curse
topic: Characters and power
type: gap
book: A death curse has no difficulty and no cost.
ruling: There is no roll. The curse takes all your remaining Mojo and has at least 10D of effect.
why: The book says that it uses all the power the wizard can reach.
