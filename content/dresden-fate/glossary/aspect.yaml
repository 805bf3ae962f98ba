name: Aspect
definition: >-
  A phrase, such as Enraged or Dank and Wet, that describes a character or a scene. It can be invoked,
  tagged or compelled.
see: house-rules/aspects-as-fuel
base-game: yes
