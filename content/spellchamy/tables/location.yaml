title: Location
columns:
  - { key: label, heading: Rarity }
  - { key: needs, heading: Where or when }
  - { key: examples, heading: Such as }
rows:
  - id: common
    label: Common
    needs: An ordinary sort of place, or a part of the day
    examples: A forest, darkness, below ground; by day, by night
  - id: uncommon
    label: Uncommon
    needs: A place of power that many districts have, or a moment that seldom comes
    examples: A church, a cemetery, a grove of old trees; full moon, new moon, the witching hour, high noon
  - id: rare
    label: Rare
    needs: A place of power that takes time and learning to find
    examples: A ley line or nexus, an ancient temple, a medicine circle, a place where history was made
  - id: exotic
    label: Exotic
    needs: The only place of its kind
    examples: One particular medicine circle, Stonehenge, the Devil's Tower, a sunken ghost ship's deck, a mighty mambo's grave
