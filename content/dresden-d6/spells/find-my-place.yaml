name: Find My Place
summary: Opens a book at the page where it was last left off.
purposes: [information]
source: ours
description: Meant for one’s own bedtime reading, and used almost wholly on other people’s.
skill: Divination
elements: [Wood]
cantrip: yes
difficulty: 5
range: touch
effect: >-
  Stand the book on its spine and it falls open where it was last open. It does not say who was reading, or
  when. If you have already leafed through it, you get your own page.
