title: The missing focus item chart
topic: Items and potions
type: gap
book: The chart for crafting a focus item has a heading and no rows.
ruling: A +1D focus is difficulty 10 and a +2D focus is 15. Each skill after the first adds 20.
why: We rebuilt the chart from the printed focus items. It fits 10 of the 11.
house-number: yes
