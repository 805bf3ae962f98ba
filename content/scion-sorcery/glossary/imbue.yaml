name: Imbue
aliases: [imbued, reclaim]
definition: To tie up Legend points in an effect. Reclaiming them ends the effect, whereas spent points are gone.
base-game: yes
