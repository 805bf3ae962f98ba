name: Deed
aliases: [Short-term Deed, Long-term Deed]
definition: A goal that a character works towards, over a short or a long term.
see: sources-of-power/patronage
base-game: yes
