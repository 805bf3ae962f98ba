asks:
  consequences/complication-and-omen:
    - one or two hubris dice
    - mildest punishment
    - bad sign from the gods
    - first warning
  consequences/tension-or-twist-of-fate:
    - three or four hubris dice
    - storyguide gains tension
    - fate turns against me
    - bad luck
  consequences/nemesis:
    - five or six hubris dice
    - gods send an enemy
    - gain a rival
    - hostile fatebinding
  consequences/divine-condition:
    - seven or eight hubris dice
    - cursed by a god
    - lasting affliction
    - lift the curse
  consequences/marvel:
    - nine or ten hubris dice
    - worst punishment
    - smitten by a god
    - maximum hubris
