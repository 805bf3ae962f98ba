name: Debt
aliases: [Sponsor debt]
definition: What a caster owes a sponsor. The sponsor collects each point with a demand.
see: rules/sponsored-magic#debt
