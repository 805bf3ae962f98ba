name: Lore
definition: >-
  The skill of supernatural knowledge. You roll it to counter a spell or to research an entity.
see: rules/casting#counterspell
base-game: yes
