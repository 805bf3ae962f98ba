# An entry that says "source: our-table" carries this credit, and lists can be filtered by it.
our-table:
  title: Our table
  credit: Written by the players at our table.
