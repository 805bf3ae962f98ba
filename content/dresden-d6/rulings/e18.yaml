title: A botched cancellation
topic: Casting
type: ambiguity
book: A Wild Die 1 while cancelling a spell doubles its effects. Which effects is not said.
ruling: Double the effect dice and nothing else.
why: The charts price duration apart from effect.
