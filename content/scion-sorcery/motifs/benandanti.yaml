name: Benandanti
summary: Send your soul abroad to work miracles, with a caul, ritual weapons and herbs.
source: rulebook
motif: The sorcerer's soul goes abroad to work miracles, sent out with the help of their caul, ritual weapons and mind-altering herbs.
means: [a caul, ritual weapons, herbs]
