asks:
  motifs/amulets:
    - write a wish on a charm
    - inscribed tablet
    - lucky object
    - hide a written spell
  motifs/benandanti:
    - astral projection
    - leave my body
    - spirit travel
    - born with a caul
    - dream warrior
  motifs/chaos-magick:
    - sigils and trance
    - modern improvised magic
    - personal symbolism
    - bend reality by belief
  motifs/goetic-sorcery:
    - summon demons
    - demonology
    - seals of Solomon
    - bind a devil by name
  motifs/necromancy:
    - raise or command the dead
    - talk to ghosts
    - bones and corpses
    - death magic
  motifs/neidan:
    - internal alchemy
    - Taoist breathing
    - chi cultivation
    - meditation changes the body
  motifs/obeah:
    - Caribbean folk magic
    - oils and chalk
    - anointing
    - rootwork
  motifs/onmyodo:
    - Japanese paper charms
    - shikigami
    - yin yang
    - elemental fortune telling
