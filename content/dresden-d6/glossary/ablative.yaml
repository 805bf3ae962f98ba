name: Ablative
definition: A protection that stops attacks with its effect dice, and loses 1D each time it is hit.
see: rules/areas-and-shapes#shields-and-armour
