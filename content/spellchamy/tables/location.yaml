title: Location
columns:
  - { key: label, heading: Rarity }
  - { key: text, heading: Where or when, template: '{needs} For example: {examples}.' }
rows:
  - id: common
    label: Common
    needs: An ordinary sort of place, or a part of the day.
    examples: a forest, darkness, below ground; by day, by night
  - id: uncommon
    label: Uncommon
    needs: A place of power that many districts have, or a moment that seldom comes.
    examples: a church, a cemetery, a grove of old trees; full moon, new moon, the witching hour, high noon
  - id: rare
    label: Rare
    needs: A place of power that takes time and learning to find.
    examples: a ley line or nexus, an ancient temple, a medicine circle, a place where history was made
  - id: exotic
    label: Exotic
    needs: The only place of its kind.
    examples: one particular medicine circle, Stonehenge, the Devil's Tower, a sunken ghost ship's deck, a mighty mambo's grave
