name: Creation points
aliases: [CP]
definition: Points that buy a construct's health and skills.
see: rules/constructs#creation-points
