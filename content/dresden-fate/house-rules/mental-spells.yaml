name: Mental spells need Psychomancy
aliases: [mind magic]
source: rulebook
topic: Evocation
effect: limits
rule: Any mental spell needs Psychomancy [evothaum](glossary/evothaum), from a Sponsored or Superior magic that suits it.
details: Your Story and the Paranet Papers count mental spells as part of the element Spirit for evocation. These rules do not.
