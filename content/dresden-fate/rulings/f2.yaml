title: What makes a pyramid
topic: Refinement
type: gap
book: Specializations must keep to their pyramids, but a pyramid is never defined.
ruling: >-
  From +2 upwards, no level may hold more bonuses than the level just beneath it. Power and control count as separate
  bonuses. Only the finished pyramid is checked, and every caster keeps evocation and thaumaturgy apart.
why: This is the base game's shape, and it gives the text's own limits of +2/+1 from two bonuses and +3/+2/+1 from three.
