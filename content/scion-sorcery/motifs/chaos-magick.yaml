name: Chaos Magick
summary: Press patterns on reality with personal symbols, in an altered state.
aliases: [Chaos Magic]
source: rulebook
motif: In an altered state, and with symbols that matter deeply to them, the sorcerer presses patterns on reality as the moment demands.
means: [personal symbols, altered states]
