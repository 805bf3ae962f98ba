name: Stress
aliases: [Mental health]
definition: A construct's boxes of mental health.
see: rules/constructs#health
base-game: yes
