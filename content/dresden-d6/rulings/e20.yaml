title: Learning a spell
topic: Casting
type: ambiguity
book: >-
  One passage says that spells are learned as skills are. Another has you copy them into a journal with a
  skill check.
ruling: >-
  A skill check puts a spell in your journal. Your dice in the skill, raised as any skill is, set how many
  spells are active. A spell that is not active can only be improvised.
why: This leaves each passage a job to do.
