name: The Ring of Anubis
summary: Lets a servant of Anubis speak with ghosts.
purposes: [communication]
source: rulebook
form: jewellery
description: >-
  An open eye in black obsidian. Its wearer bears the Mark of Anubis, and his power over the dead.
powers:
  - name: Purpose
    effect: Its magic works only while you serve Anubis.
  - name: It Is What It Is
    effect: A ring, of no practical use.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Ghost Speaker
    cost: 1
    grants: Ghost Speaker
    effect: As the Emissary of Anubis, you rule what is dead.
  - name: Marked by Power (Anubis)
    cost: 1
    grants: Marked by Power
    effect: It shows plainly which god you serve.
rebates:
  - type: discount
    points: 1
    effect: A small ring is easy to hide.
cost: 1
