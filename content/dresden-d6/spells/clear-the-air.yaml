name: Clear the Air
summary: Shoos one smell away from you for a minute.
purposes: [utility]
source: ours
description: The medical examiner thinks that you have a remarkably strong stomach.
skill: Evocation
elements: [Air]
cantrip: yes
difficulty: 3
range: self
duration: 1 minute
effect: >-
  A small breeze keeps one stink from your nose. It is no defence against gas or smoke, you will miss any
  clue that the smell held, and the person beside you gets your share.
