title: How many ritual objects
topic: Components
type: ambiguity
book: >-
  One passage lets each object fill one component. The example says both that objects are used once each and
  that they are used once a spell.
ruling: >-
  A spell has one ritual object at most. A Marshal may allow several different ones, and the spell still
  needs three categories.
why: Objects ignore the suit, so without a limit they are the obvious way to dodge every large amount.
