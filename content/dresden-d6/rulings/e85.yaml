title: Two totals with unexplained marks
topic: Items and potions
type: ambiguity
book: >-
  [Hvíturgaldur](items-of-power/hviturgaldur)’s total is printed as “1 (!)” and that of
  [Amos](items-of-power/amos-the-sentient-sword) as “2 (1)”.
ruling: Hvíturgaldur costs 1 and Amos costs 2.
why: Those are the sums of their lines.
