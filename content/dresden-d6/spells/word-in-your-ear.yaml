name: Word in Your Ear
summary: Carries one whispered sentence to someone across the table.
purposes: [communication]
source: ours
description: Most often the sentence is "Stop talking."
skill: Evocation
elements: [Air]
cantrip: yes
difficulty: 4
range: 3"
effect: >-
  One person whom you can see hears your whisper as if you had leaned over. Your lips still move, and their
  hair stirs. They cannot answer the same way.
