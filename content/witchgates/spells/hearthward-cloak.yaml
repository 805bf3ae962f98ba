name: Hearthward Cloak
source: ours
effect: Whoever wears this cloak finds that blows land softly and flames lean away.
potential: 4
purchases:
  - { buy: Physical armour, times: 2, why: The weave stiffens under a blow. }
  - { buy: Typed armour, against: burning, why: The wool drinks heat. }
enchantment: permanent
anchor: A shepherd's cloak
anchor-material: wool
influence: yes
