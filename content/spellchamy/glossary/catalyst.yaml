name: Catalyst
definition: The mystic object or rite that sets a spell off. Every spell has one.
see: rules/components#the-catalyst
