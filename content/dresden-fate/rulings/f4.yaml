title: Only Evocation buys elements
topic: Refinement
type: ambiguity
book: A point can add an element to the "Evocation list". Whether a caster with Channeling may do so is not said.
ruling: Buying an element needs the Evocation power. Channeling is not enough.
why: A second element would bring two more bonuses, and so break Channeling's stated limit of +2/+1.
