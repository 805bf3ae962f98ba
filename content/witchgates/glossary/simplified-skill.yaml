name: Simplified skill
aliases: [Defining skill]
definition: The free skill that says what a construct is, such as "zombie".
see: rules/constructs#creation-points
