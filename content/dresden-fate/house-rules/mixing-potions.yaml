name: Mixing potions
aliases: [second potion, potion sickness]
source: rulebook
topic: Crafting
effect: limits
rule: Drink a potion while another still lasts and your body rebels. The GM may give you an aspect for the sickness or other side effects.
details: That aspect can be tagged to weaken the potions, or in any other way that fits.
