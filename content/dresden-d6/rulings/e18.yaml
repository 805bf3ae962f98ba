title: A botched cancellation
topic: Casting
type: ambiguity
book: A Wild Die 1 while cancelling a spell doubles its effects. Which effects is not said.
ruling: When a Wild Die 1 spoils a cancellation, double the spell’s effect dice and nothing else.
why: The charts price duration apart from effect.
