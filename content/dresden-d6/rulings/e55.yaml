title: Layers and size of wards
topic: Rituals and wards
type: ambiguity
book: >-
  A ward must be one casting, yet each layer is another spell. Wards have no scale, yet their size is limited.
ruling: >-
  Cast each layer, with all that it holds, as one spell. The threshold sets the size, which costs nothing.
why: Each of the book’s sentences keeps a meaning.
