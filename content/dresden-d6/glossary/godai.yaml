name: Godai
aliases: [Chi, Sui]
definition: The Japanese elements, which Levi uses in the examples. Chi is Earth and Sui is Water.
see: rules/characters#elements
