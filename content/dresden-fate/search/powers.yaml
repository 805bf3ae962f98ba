asks:
  powers/alternative-casting-paradigms:
    - stunt to cast with another skill
    - ACP
    - change casting stat
    - skill swap stunt
  powers/efficient-crafter:
    - crafting stunt
    - item maker perk
    - artificer talent
    - stunt for enchanters
  powers/lawbreaker:
    - power for black magic
    - warlock power
    - bonus for breaking a law
    - corruption power
  powers/mental-toughness:
    - more mental stress boxes
    - tougher mind
    - psychic resilience power
    - refinement prerequisite
  powers/power-spell:
    - Molly's optional power
    - single spell power
    - banned power
    - disallowed option
  powers/reflexive-block:
    - reaction shield stunt
    - block by reflex
    - instant barrier perk
    - quick defence stunt
  powers/ritual-crafting:
    - crafting as a ritual theme
    - crafter only power
    - item maker without spells
    - banned theme
  powers/soulfire:
    - angel sponsored magic
    - heavenly fire
    - divine power
    - holy flame
  powers/superior-magic:
    - power that grants evothaum
    - self sponsored magic
    - mastery without a patron
    - unlock psychomancy
  powers/warden-sword:
    - silver blade that cuts spells
    - White Council weapon
    - enforcer's sword
    - buy the blade
