name: Inch
aliases: [Square]
definition: The unit of range and size, written ″. We treat it as one square of the grid.
see: rules/creating-spells#range
