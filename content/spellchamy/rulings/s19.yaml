title: Is a ritual object used up?
topic: Components
type: ambiguity
book: >-
  Components are spent even by a failed casting. Yet ritual objects are consecrated again every month or
  year.
ruling: A ritual object survives the casting, so its price is no part of what each casting costs.
why: Upkeep makes sense only for something that is kept.
