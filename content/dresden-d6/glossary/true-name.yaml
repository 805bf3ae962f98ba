name: True Name
definition: The name that gives power over a being. It helps you to find, summon and bind its owner.
see: rules/summoning#true-names
