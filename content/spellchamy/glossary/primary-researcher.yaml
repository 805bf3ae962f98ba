name: Primary researcher
aliases: [Lead researcher]
definition: The one member of a group who makes the research roll. The others assist.
see: rules/research#assistants
