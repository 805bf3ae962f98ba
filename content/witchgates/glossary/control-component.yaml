name: Control component
definition: The spell component that lets a mage command a construct.
see: rules/constructs#control
base-game: yes
