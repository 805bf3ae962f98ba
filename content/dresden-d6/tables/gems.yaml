title: Gemstones
note: Each figure is the difficulty of obtaining the gem ([our ruling](rulings/e79)).
columns:
  - { key: label, heading: Gem }
  - { key: worth, heading: Meaning and rarity, template: "{meaning}. {rarity} ({difficulty})." }
rows:
  - id: alexandrite
    label: Alexandrite
    meaning: Luck, good fortune, welcoming change
    rarity: Rare
    difficulty: 16–20
  - id: aquamarine
    label: Aquamarine
    meaning: Hope, happiness, unending youth
    rarity: Common
    difficulty: 11–15
  - id: diamond
    label: Diamond
    meaning: Fortitude, fearlessness, invincibility
    rarity: Rare
    difficulty: 16–20
  - id: emerald
    label: Emerald
    meaning: Wisdom, patience, balance, inspiration
    rarity: Rare
    difficulty: 16–20
    ruling: E79
  - id: opal
    label: Opal
    meaning: Healing, amplification, high vibrational energy, perfect balance
    rarity: Extremely rare
    difficulty: 31+
  - id: pearl
    label: Pearl
    meaning: Inner wisdom, nurturing love
    rarity: Extremely rare
    difficulty: 31+
  - id: ruby
    label: Ruby
    meaning: Energy, concentration, creativity, loyalty, honour, compassion, defence against psychic attack
    rarity: Rare
    difficulty: 16–20
  - id: sapphire
    label: Sapphire
    meaning: A calm mind, intuition, spiritual clarity, defence against negative energies
    rarity: Quite rare
    difficulty: 21–30
  - id: topaz
    label: Topaz
    meaning: Soothing, healing, stimulation, recharging, fresh motivation, aligning the body’s meridians
    rarity: Varies by type
    difficulty: 11–31+
