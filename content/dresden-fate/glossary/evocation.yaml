name: Evocation
definition: Quick magic, worked through a list of elements.
see: rules/casting#evocation
base-game: yes
