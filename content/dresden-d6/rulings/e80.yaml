title: Crafting an Item of Power
topic: Items and potions
type: contradiction
book: >-
  Items of Power are listed among the things that Craft Item makes, yet they come only from a feat or a
  template.
ruling: Player characters cannot craft Items of Power.
why: The restriction is explicit.
