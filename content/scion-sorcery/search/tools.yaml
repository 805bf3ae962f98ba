asks:
  tools/tracker:
    - character sheet
    - track my legend points
    - roll my hubris dice for me
    - dice roller
    - start a new session
    - keep count of uses
    - save my sorcerer
    - hubris counter
    - app for my sorcerer
    - log spells cast
    - manage my pool
    - record deeds and vows
    - bookkeeping
    - several characters in a band
    - play aid
