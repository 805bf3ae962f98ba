name: Manipulate trait
definition: What a focus item gives a spell. We take it to mean that you need a hand for the focus.
see: rulings/e93
