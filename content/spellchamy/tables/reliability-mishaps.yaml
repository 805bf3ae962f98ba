title: Spell Reliability Chart
note: The rulebook's second chart for a failed Reliability check, and the one that we use.
columns:
  - { key: roll, heading: 2d6, template: '{from}–{to}' }
  - { key: label, heading: Mishap }
  - { key: means, heading: What happens }
rows:
  - { id: major, from: 2, to: 5, label: Major Mishap, means: 'Often the spell turns on its caster, or does something else that nobody meant.' }
  - { id: failure, from: 6, to: 10, label: Spell Failure, means: The spell does not work. }
  - { id: catastrophic, from: 11, to: 12, label: Catastrophic Mishap, means: 'Whatever the Marshal likes, without limit.' }
