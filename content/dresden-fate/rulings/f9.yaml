title: Discounts, item sizes and Mental Toughness
topic: Sponsored magic and items
type: gap
book: Sponsored magic's cost is called a default, items have size limits, and Mental Toughness has requirements. None of the three is spelt out.
ruling: You enter any discount that your GM gives on Sponsored magic. Limits on an item's size, and Mental Toughness, appear as reminders and are not checked.
why: The figures are not in the source, and we do not guess them.
