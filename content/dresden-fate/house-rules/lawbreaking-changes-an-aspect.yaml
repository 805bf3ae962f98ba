name: Lawbreaking changes an aspect
source: rulebook
topic: Lawbreaking
effect: changes
rule: Break a Law of Magic and you must rewrite an aspect to show it. Taking the [Lawbreaker](powers/lawbreaker) power is up to you.
