name: Window Note
summary: Writes a few words on glass, which show only when someone breathes on it.
purposes: [communication]
source: ours
description: Responsible for at least three haunted bathrooms.
skill: Alteration
elements: [Water]
cantrip: yes
difficulty: 5
range: touch
duration: 1 day
effect: >-
  Trace up to ten words on a pane or mirror. Breath or steam shows them in a clear hand, to anybody at all,
  until the day is out or the glass is cleaned.
