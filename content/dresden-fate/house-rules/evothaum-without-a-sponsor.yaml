name: Evothaum without a sponsor
source: rulebook
topic: Evothaum
effect: allows
rule: The [Superior Magic](powers/superior-magic) power gives evothaum to a caster who has no sponsor.
lost-links:
  - The database of powers, with approved examples of Superior Magic.
  - The guide to making your own Superior Magic.
