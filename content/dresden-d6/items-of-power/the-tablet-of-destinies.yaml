name: The Tablet of Destinies
summary: Lets you reshape any place almost as if it were your own Demesne.
purposes: [control]
source: rulebook
form: book
description: >-
  In Mesopotamian myth, whoever held this legal document ruled the universe. It looks like any other of
  its day, but its holder can change the laws of physics.
powers:
  - name: It Is What It Is
    effect: A large tablet of clay, bearing cuneiform and the marks of cylinder seals.
  - name: Unbreakable
    effect: Only a ritual opposed to its nature can break it.
  - name: Reality Warper
    cost: 7
    effect: >-
      Anywhere is almost your own Demesne, if a little less effective. Roll Willpower to change the
      nature of reality; how long a change lasts varies, but a scene or more is usual. The world is also
      your weapon:

      - Attack anything in sight with Marksmanship, at +4D.

      - Attack in a cone, or attack a whole area at no penalty.

      - Before rolling an area attack, take −2D on Marksmanship to make it last. Further actions extend
      it, as an evoker extends a spell.

      - Grapple anyone in sight by the usual rules, with Willpower in place of Strength.

      - Defend against physical attacks with Marksmanship.
rebates:
  - type: discount
    points: 2
    effect: Nowadays a large clay tablet stands out.
cost: 5
