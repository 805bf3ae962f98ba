name: The Lamp of Diogenes
summary: A lamp that gives a Soulgaze and lays feelings bare.
purposes: [information]
source: rulebook
form: other
description: >-
  The small clay oil lamp that the philosopher Diogenes carried by daylight, always looking for an
  honest man. Nobody knows whether its powers came from him.
powers:
  - name: Purpose
    effect: >-
      It helps you seek one truly honest person. Give up the search, or be dishonest yourself, and its
      magic stops.
  - name: It Is What It Is
    effect: A lamp, which gives light when lit.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Soulgaze
    cost: 1
    grants: Soulgaze
    effect: You see into people’s natures.
  - name: Enhanced Soulgaze
    cost: 2
    effect: >-
      You bear a Soulgaze better, and your own soul strikes the other far harder: +2D to Willpower and
      to Perception during one.
  - name: Searching for an Honest Man
    cost: 1
    effect: >-
      It lays feelings bare. When you read people by it, add 2D to Bargain, Charm, Con/Deceit,
      Investigation, Persuasion and Presence.
rebates:
  - type: discount
    points: 1
    effect: It is small and easy to hide.
cost: 3
