title: Hubris
note: Read it when any hubris die succeeds. By [our ruling](rulings/h1), count all your hubris dice before any are removed.
columns:
  - { key: dice, heading: Hubris dice, template: "{from}–{to}" }
  - { key: result, heading: Consequence }
rows:
  - id: complication
    from: 1
    to: 2
    complication: 2
    result: Your later spells in this scene have Complication {complication}. Fail to overcome it and you gain another hubris die, with an omen of warning from the offended God.
  - id: tension
    from: 3
    to: 4
    result: The Storyguide chooses. Either Tension grows by the number of your hubris dice, or a Twist of Fate turns against you and your allies.
  - id: nemesis
    from: 5
    to: 6
    divisor: 2
    result: An agent of divine retribution becomes your Nemesis Fatebinding. Its strength is your hubris dice ÷ {divisor}, rounded up. If you can take no more Fatebindings, one of your Fatebound Storyguide characters falls into Peril at once instead.
  - id: condition
    from: 7
    to: 8
    result: You take a harmful supernatural Condition that suits the God. Only a major sacrifice to that God, or the help of another being of God tier, will lift it.
  - id: marvel
    from: 9
    to: 10
    result: A Marvel strikes you and your surroundings. The Storyguide picks it from the God's Purviews.
