name: Ley line
aliases: [Leyline]
definition: A straight current of natural magic, from which a wizard can draw Mojo.
see: rules/recovering-mojo#ley-lines
