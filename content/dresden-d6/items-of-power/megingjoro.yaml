name: Megingjoro
summary: Thor’s belt, which doubles its wearer’s strength.
purposes: [enhancement]
aliases: [Megingjörð, Thor’s Belt]
source: rulebook
form: clothing
description: Thor’s belt of wolf hide, which makes its wearer twice as strong.
powers:
  - name: It Is What It Is
    effect: A rather stylish belt.
  - name: Unbreakable
    effect: Only certain powerful rituals can break it.
  - name: Twofold Strength
    cost: 2
    effect: >-
      While it touches you, your strength is one step higher: normal to Inhuman, Inhuman to
      Supernatural, and so on.
rebates:
  - type: discount
    points: 1
    effect: A belt is easy to hide.
cost: 1
