title: Named difficulties
ruling: E16
note: The book uses these names without listing them. The numbers come from its base game.
columns:
  - { key: label, heading: Name }
  - { key: span, heading: Difficulty, template: "{least} to {most}" }
rows:
  - { id: very-easy, label: Very Easy, least: 1, most: 5 }
  - { id: easy, label: Easy, least: 6, most: 10 }
  - { id: moderate, label: Moderate, least: 11, most: 15 }
  - { id: difficult, label: Difficult, least: 16, most: 20 }
  - { id: very-difficult, label: Very Difficult, least: 21, most: 30 }
  - { id: heroic, label: Heroic, least: 31, span: "{least} or more" }
