asks:
  powers/alternative-casting-paradigms:
    - stunt to cast with another skill
    - ACP
    - change casting stat
    - skill swap stunt
    - stunts that move spellcasting trappings
    - non standard casting skills stunt
    - replace lore stunt
    - paradigm perk
  powers/efficient-crafter:
    - crafting stunt
    - item maker perk
    - artificer talent
    - stunt for enchanters
    - what does the crafter stunt do
    - gadgeteer feat
    - economical enchanting
    - maker's edge
  powers/lawbreaker:
    - power for black magic
    - warlock power
    - bonus for breaking a law
    - corruption power
    - is this power compulsory
    - taint ability
    - power for killing with magic
    - dark stunt
  powers/mental-toughness:
    - more mental stress boxes
    - tougher mind
    - psychic resilience power
    - refinement prerequisite
    - mind armour
    - cast more before tiring
    - requirements for a bigger mental track
    - iron will power
  powers/power-spell:
    - Molly's optional power
    - single spell power
    - banned power
    - disallowed option
    - one spell as an ability
    - not approved power
    - from Molly's stat block
    - rejected option
  powers/reflexive-block:
    - reaction shield stunt
    - block by reflex
    - instant barrier perk
    - quick defence stunt
    - stunt to shield off turn
    - snap defence
    - reactive casting feat
    - interrupt stunt
  powers/ritual-crafting:
    - crafting as a ritual theme
    - crafter only power
    - item maker without spells
    - banned theme
    - does this power exist
    - enchanting only ritualist
    - artificer power
    - no such ritual
  powers/soulfire:
    - angel sponsored magic
    - heavenly fire
    - divine power
    - holy flame
    - Uriel's power
    - creation fire
    - celestial sponsor
    - soul burning
  powers/superior-magic:
    - power that grants evothaum
    - self sponsored magic
    - mastery without a patron
    - unlock psychomancy
    - expert in one field
    - sponsorless power
    - approved examples database
    - specialist's fast rituals
  powers/warden-sword:
    - silver blade that cuts spells
    - White Council weapon
    - enforcer's sword
    - buy the blade
    - Luccio's blade
    - grey cloak's sword
    - standard issue weapon
    - anti spell sword
