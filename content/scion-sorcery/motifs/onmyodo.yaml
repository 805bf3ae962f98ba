name: Onmyodo
summary: Foresee and reshape the elements, Yin and Yang, with spirits held in paper talismans.
source: rulebook
motif: With nature's key elements, and spirits held in talismans of paper, the sorcerer foresees and reshapes elemental energy or the balance between Yin and Yang.
means: [natural elements, spirits, talismans]
