asks:
  tables/figures:
    - numbers at a glance
    - list of values
    - constants chart
    - default costs
  tables/forced-movement:
    - shifts per zone
    - knockback chart
    - push distance
    - border rating
  tables/pyramid-limits:
    - highest bonus for channeling
    - cap for ritual specializations
    - narrow caster maximum
    - focused practitioner limit
  tables/refinement:
    - refinement price list
    - points for a rote or element
    - upgrade menu
    - cost of a focus slot
