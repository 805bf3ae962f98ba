title: Three hairs on a diamond
topic: The Evil Eye Hex
type: contradiction
book: >-
  The [Evil Eye Hex](spells/evil-eye-hex) spends the Ace of diamonds on three hairs and three Filchin'
  rolls. A diamond gives two units.
ruling: >-
  Swap the Aces: the heart buys the three hairs and the diamond buys the mirror.
why: A ritual object ignores its suit, so after the swap the finished spell stands word for word.
