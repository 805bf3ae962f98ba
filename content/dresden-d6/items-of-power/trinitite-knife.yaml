name: Trinitite Knife
summary: A shiv of desert glass that can cut even a god.
purposes: [attack]
source: rulebook
form: weapon
description: >-
  More shiv than knife: a short, rough blade of greenish desert glass with tape for a grip. It is
  radioactive, though safe enough to handle.
weapons:
  - type: Glass shiv
    skill: Melee Combat
    damage: STR+1D
powers:
  - name: It Is What It Is
    effect: A shiv of glass from the site of the Trinity atomic test.
  - name: Unbreakable
    effect: Only a ritual opposed to its nature can break it.
  - name: If You Encounter God, God Will Be Cut
    cost: 4
    effect: >-
      Something in the glass, neither plainly magic nor faith, is deadly to the inhuman. It ignores
      every supernatural defence, and as a rule counts as the Catch of Toughness and Recovery powers.
      Ordinary armour still works.
rebates:
  - type: discount
    points: 1
    effect: It is easy to hide, even from a metal detector.
cost: 2
audit:
  cost:
    erratum: >-
      A 4-point power less a 1-point discount is 3. The printed 2 would need the 2-point discount, which
      goes only to items that are hard to hide.
    computed: 3
    use: computed
    ruling: E82
