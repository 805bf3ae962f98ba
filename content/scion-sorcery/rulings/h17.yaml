title: The size of the Legend pool
topic: The text
type: gap
book: A "full pool" of Legend is mentioned. Only a Talisman's is given a size.
ruling: Take the size of your Legend pool from the base game. Until you enter it, the tracker makes it equal to your Legend. Points gained beyond it are lost.
why: A Talisman's pool stops at the sorcerer's Legend, which is the only hint in the text.
house-number: yes
