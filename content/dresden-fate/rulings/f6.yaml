title: Which book wins
topic: Sources
type: gap
book: The changes in the Paranet Papers are approved and the examples in Your Story are distrusted, but no full order is given.
ruling: These house rules come first, then the Paranet Papers, then the rules of Your Story, and last its examples.
why: It is the only order that agrees with both statements and with the exceptions that the house rules make.
