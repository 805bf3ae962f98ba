title: Low damage above high
topic: Spell Potential
type: gap
book: >-
  Low and high damage are bought apart, so the low could pass the high. Nothing here says when each is
  dealt.
ruling: >-
  Low damage may equal high damage but not exceed it. We show both, and leave their use to the parent game.
why: Otherwise the two names would mean the opposite of what they say.
