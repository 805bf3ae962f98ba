name: Binding
definition: Forcing a summoned entity to serve you.
see: rules/summoning#binding
