name: Benandanti
source: rulebook
motif: The sorcerer's soul goes abroad to work miracles, sent out with the help of their caul, ritual weapons and mind-altering herbs.
means: [a caul, ritual weapons, herbs]
