name: Sponsored magic
definition: Magic lent by a greater being, which has aims of its own.
see: rules/sponsors-and-evothaum
base-game: yes
