title: Starting health and new skills
topic: Constructs
type: gap
book: >-
  A construct has no stated starting health, and a new skill no starting level. The same boxes are called
  Stress and mental health.
ruling: A construct starts with no boxes. Stress is mental health. A new skill starts at level 1.
why: Then every box and every level costs the one point that the text names.
house-number: yes
