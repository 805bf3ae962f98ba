name: Neidan
source: rulebook
motif: Deep breathing and the ordering of an inner landscape let the sorcerer change their body's nature, and find the turning points at which the world's energies can be bent to their purpose.
means: [breath, the inner landscape]
