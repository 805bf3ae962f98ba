title: Preparations
columns:
  - { key: label, heading: Rarity }
  - { key: text, heading: The roll, template: 'TN {tn}. {needs} For example: {examples}.' }
rows:
  - id: common
    label: Common
    tn: 3
    needs: It takes little skill.
    examples: a rough ring of chalk; words scribbled on an easy surface; something quickly put together; herbs or animal parts that are easy to come by
  - id: uncommon
    label: Uncommon
    tn: 9
    needs: It takes basic skill.
    examples: a plain circle, unbroken and truly round; even, legible writing in a set substance; a crude carving; herbs or animal parts that take some finding
  - id: rare
    label: Rare
    tn: 13
    needs: It takes real skill.
    examples: an intricate circle, flawless or laid in something hard to work like gold or silver; a detailed contract on a set material; an intricate carving; rare herbs or animal parts, gathered and kept to strict rules
  - id: exotic
    label: Exotic
    tn: 13
    raises-per-unit: 1
    needs: It takes extreme skill.
    text: 'TN {tn}, with {raises-per-unit} raise for each unit. {needs} For example: {examples}.'
    examples: an ornate circle of something scarce, like human bone and treated blood; a contract tattooed on a person and flayed off whole; an ornate carving in diamond or glacier ice; exotic herbs or animal parts, gathered and kept by strict and often extreme means
