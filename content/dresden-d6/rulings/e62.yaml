title: Focused summoners
topic: Characters and power
type: contradiction
book: >-
  The summoning rules speak of Focused Practitioners who summon and bind, but that feat does not offer the
  skill.
ruling: >-
  A [Focused Practitioner](feats/focused-practitioner) may choose Conjuration/Summoning as their second skill.
why: The summoning rules take it for granted.
