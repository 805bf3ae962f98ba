name: Mondschatten
summary: A cloak of moonlight that gives glamours and flight.
purposes: [deception, movement]
source: rulebook
form: clothing
description: A cloak of moonlight and shadow, which the Fae helped to make.
powers:
  - name: It Is What It Is
    effect: Without its Glamours, a cloak of black silk ornamented with silver.
  - name: Unbreakable
    effect: Only certain powerful rituals can break it.
  - name: Glamours
    cost: 2
    grants: Glamours
    effect: Its faerie makers left it the power of their illusions.
  - name: Flight
    cost: 1
    effect: It acts as wings, and you can fly.
rebates:
  - type: discount
    points: 2
    effect: A full-sized cloak is hard to hide without magic.
cost: 1
