title: Hubris in a Clash of Wills
topic: Invocation
type: ambiguity
book: Hubris dice are rolled on any Sorcery Skill roll. A Clash of Wills uses that Skill, or Occult in its place.
ruling: A Clash made with a Sorcery Skill rolls your hubris dice and adds none. One made with Occult does not roll them.
why: The first is a roll of the Skill and the second is not, and neither casts a spell.
