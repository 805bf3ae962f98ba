asks:
  tables/figures:
    - numbers at a glance
    - list of values
    - constants chart
    - default costs
    - all thresholds listed
    - reference numbers
    - house rule values
    - constants
  tables/forced-movement:
    - shifts per zone
    - knockback chart
    - push distance
    - border rating
    - one zone or two
    - how far do I throw him
    - shove table
    - margin needed to move
    - door adds how much
  tables/pyramid-limits:
    - highest bonus for channeling
    - cap for ritual specializations
    - narrow caster maximum
    - focused practitioner limit
    - best spread for ritual
    - ceiling by power
    - specialty cap table
    - how tall can it be
    - channeler maximum
  tables/refinement:
    - refinement price list
    - points for a rote or element
    - upgrade menu
    - cost of a focus slot
    - what one point buys
    - exchange table
    - purchase options
    - cost of a new element
    - specialization price
