name: Obeah
summary: Devise seals and anointments with talismans, oils and chalks.
source: rulebook
motif: The sorcerer balances the powers in a working with prepared talismans, oils and chalks, and so devises experimental seals and anointments that carry out their will.
means: [talismans, oils, chalks, seals]
