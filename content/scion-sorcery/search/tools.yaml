asks:
  tools/tracker:
    - character sheet
    - track my legend points
    - roll my hubris dice for me
    - dice roller
    - start a new session
    - keep count of uses
    - save my sorcerer
