name: Sponsored magic
definition: Magic that comes from a sponsor, who must approve of each spell.
see: rules/sponsors-and-evothaum
base-game: yes
