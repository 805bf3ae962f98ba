name: Aspect
definition: A phrase that is true of a character or a scene. It can be invoked to help, or compelled to make trouble. A sticky one outlasts its first use.
see: house-rules/aspects-as-fuel
base-game: yes
