name: Seven League Boots
summary: Boots that walk into the Nevernever and across it.
purposes: [movement]
source: rulebook
form: clothing
description: >-
  Ancient riding boots, battered, much loved and worn soft, with costly tooling on leg, sides and cuff.
  In European lore they cover seven leagues, or 21 miles, at a stride. The tale may come from mounted
  couriers, who set foot on the ground only to change horses.
powers:
  - name: Purpose
    effect: They exist to be walked in.
  - name: It Is What It Is
    effect: >-
      A good pair of old-fashioned riding boots, perhaps once a noble cavalry officer’s or a courier’s:
      soft, close-fitting and very comfortable.
  - name: Unbreakable
    effect: >-
      Only a ritual devoted to perverting their purpose can destroy them, most likely one that binds or
      imprisons them.
  - name: Swift Transition
    cost: 2
    grants: Swift Transition
    effect: Short hops through the Nevernever come easily.
  - name: Worldwalker
    cost: 2
    grants: Worldwalker
    effect: >-
      Walk wherever you like: a short stroll crosses the globe.
rebates:
  - type: discount
    points: 1
    effect: Boots are fairly easy to hide.
cost: 3
