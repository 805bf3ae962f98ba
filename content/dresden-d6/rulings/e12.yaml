title: A focus must match the spell
topic: Casting
type: contradiction
book: >-
  A focus is bound to an element. Yet in one example the [Asp Wand](focus-items/asp-wand), attuned to Earth,
  helps Levi cast [Cone of Frost](spells/cone-of-frost).
ruling: >-
  A focus helps only the spells that it is attuned to. The book is mistaken when Levi’s Earth wand helps his [Cone
  of Frost](spells/cone-of-frost). Where the focus or the spell names no element or no skill, take that part to
  fit, unless the GM says otherwise.
why: The crafting rules tie each focus to an element and a skill.
