name: Sponsor
aliases: [Patron]
definition: A mighty being that lends a caster power, and expects service in return.
see: rules/sponsored-magic
