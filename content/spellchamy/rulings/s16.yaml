title: Which five cards to keep
topic: Research
type: gap
book: >-
  A hand above the minimum earns nothing, and high cards make costlier components. The example drops a Jack
  and keeps a 2.
ruling: >-
  Keep any five cards that make the minimum hand; they need not be your best. We call one choice cheaper
  than another if it has fewer Exotic cards, then fewer Rare, then fewer Uncommon, then fewer units.
why: Nothing asks for the best hand, and the example's researcher keeps low cards beside his pair.
