name: Goetic Sorcery
summary: Channel great demons and spirits through their names, seals and pacts.
aliases: [Goetia]
source: rulebook
motif: The sorcerer channels the might of great demons and spirits through sacred names, those beings' seals, and pacts that bind them.
means: [sacred names, seals, pacts, spirits]
