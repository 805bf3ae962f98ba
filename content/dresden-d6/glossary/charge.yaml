name: Charge
aliases: [Charges per day]
definition: One use of an enchanted item.
see: rules/enchanted-items#charges
