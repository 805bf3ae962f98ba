title: Question marks and blanks
topic: Damaged or missing text
type: ambiguity
book: >-
  Many entries have a question mark after a skill, an element or a component, or leave a field empty.
ruling: >-
  Where the book puts a question mark after a field, we show the doubt. A blank component means none.
why: The doubt is the author’s own.
