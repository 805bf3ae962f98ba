name: Journal
aliases: [Grimoire, Spell book, Codex, Blood book, Cookbook, Spell text]
definition: Wherever a caster writes down spells. It can hold more than they have active.
see: rules/learning-spells
