name: Nexus
aliases: [Nexus point]
definition: A place where ley lines cross, and their power is greatest.
see: rules/recovering-mojo#ley-lines
