title: Who has Magic Manipulation and Mojo
topic: Characters and power
type: ambiguity
book: >-
  Only wizards are said to gain the Magic Manipulation attribute, and the Mojo roll seems tied to being a
  Minor Talent. One passage lets a [Focused Practitioner](feats/focused-practitioner) skip the feat that is
  its prerequisite.
ruling: >-
  Every casting feat gives the Magic Manipulation attribute. Every caster needs the [Magically Sensitive
  feat](feats/magically-sensitive), which gives the Mojo pool.
why: Without them the other casters could not cast at all.
