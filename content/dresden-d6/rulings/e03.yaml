title: Starting Mojo
topic: Casting
type: contradiction
book: >-
  The section on Mojo says that the [Magically Sensitive feat](feats/magically-sensitive) gives 3D6. The feat
  itself says 4D6.
ruling: >-
  Roll <Cell of="mojo-pools#wizard" cell="dice" />D6 for your Mojo pool.
why: >-
  The feat says 4D6 twice and the [Staff of Phibus](items-of-power/the-staff-of-phibus) says it once more,
  against a single 3D6.
