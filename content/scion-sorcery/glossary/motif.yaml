name: Motif
definition: The way in which a tradition of sorcery works its magic.
see: motifs/
