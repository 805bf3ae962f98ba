name: Hubris die
aliases: [hubris dice]
definition: A die of the Sorcery Skill pool that brings divine vengeance when it succeeds.
see: rules/hubris
