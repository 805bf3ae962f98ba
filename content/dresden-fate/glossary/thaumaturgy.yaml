name: Thaumaturgy
definition: Magic that is slower than evocation, and that includes crafting. Ritual is its narrow form.
see: rules/thaumaturgy-and-crafting
base-game: yes
