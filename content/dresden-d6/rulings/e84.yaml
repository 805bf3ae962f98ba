title: Upgrades
topic: Items and potions
type: ambiguity
book: >-
  The [Sword of Truth](items-of-power/sword-of-truth) and [Solomon’s Seal](items-of-power/solomons-seal) list
  their one-time discount under the heading for upgrades.
ruling: Upgrades are optional, and cost extra. The discount belongs to the item’s base cost.
why: Both printed totals then add up.
