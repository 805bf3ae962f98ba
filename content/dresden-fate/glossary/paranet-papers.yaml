name: Paranet Papers
aliases: [PP]
definition: A later book for The Dresden Files RPG, which revises the spellcasting powers.
see: house-rules/paranet-papers-apply
