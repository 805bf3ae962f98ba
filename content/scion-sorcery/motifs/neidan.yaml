name: Neidan
summary: Change your body and the world’s energies by breath and an inner landscape.
source: rulebook
motif: Deep breathing and the ordering of an inner landscape let the sorcerer change their body's nature, and find the turning points at which the world's energies can be bent to their purpose.
means: [breath, the inner landscape]
