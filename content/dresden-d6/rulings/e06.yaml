title: When Mojo is paid
topic: Casting
type: gap
book: >-
  The book does not say whether a failed spell costs Mojo, or what happens when you have too little.
ruling: Pay before you roll; a failure gives nothing back. If you cannot pay, you cannot cast.
why: >-
  Materials work the same way: they are used up even when the spell is disrupted.
