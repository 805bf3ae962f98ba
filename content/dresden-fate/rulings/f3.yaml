title: A tie against a Block
topic: Blocks
type: ambiguity
book: A Block or Maneuver spell gets through by meeting or beating the Block. For an Attack the text speaks only of beating it.
ruling: A tie gets through a Block, for an Attack as for any other spell. [Quick answers](tools/quick-answers?question=block) offers the literal reading as well, by which a tied Attack fails.
why: Both halves belong to one rule, and nothing in it suggests that they were meant to differ.
options:
  - id: attack-must-beat
    ruling: An Attack must beat a Block, and a tie stops it. Any other spell gets through on a tie.
    tables:
      figures:
        - { id: tied-attack, fails: yes, figure: Is stopped }
