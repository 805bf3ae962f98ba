asks:
  rules/clash-of-wills:
    - two powers conflict who wins
    - opposed magic roll
    - counter another sorcerer's spell
    - resist a god's boon
    - magic versus magic
    - contested supernatural effects
    - what do I roll in a duel
    - no sorcery skill applies
    - dispel
    - dice pool against a Scion's power
  rules/hubris:
    - gods are angry at me
    - what is hubris
    - punished for using magic
    - divine wrath
    - a hubris die succeeded
  rules/hubris#the-chart:
    - what happens with five hubris dice
    - look up my punishment
    - which row do I read
    - more than ten dice
    - count all dice or only successes
    - backlash table
    - how bad is it
    - do complications stack
    - what do the gods do to me
    - effects of vengeance
    - seven dice result
  rules/hubris#hubris-dice-in-the-roll:
    - do hubris dice count as successes
    - do they help my spell
    - do tens explode on them
    - are they extra dice
    - does the spell still work
    - reroll a hubris 10
  rules/hubris#the-odds:
    - chance of being punished
    - how risky is another spell
    - probability with three dice
    - how many spells can I safely cast
    - likelihood of vengeance
    - push my luck
    - percent risk
    - how often does it go wrong
    - is it safe to cast again
  rules/sorcery:
    - how does magic work
    - sorcerer basics
    - new player overview
    - make a sorcerer
  rules/sorcery#motifs:
    - what is a motif
    - list of magical traditions
    - pick a style
    - schools of magic
    - flavour of my spells
    - kinds of sorcerer
  rules/sorcery#legend:
    - what do spells cost
    - how do I pay for magic
    - spend versus imbue
    - where do my points come from
    - maximum pool
    - what fuels sorcery
  rules/sorcery#rolling:
    - what dice do I roll
    - what counts as a success
    - do tens explode
    - target number for my tier
    - d10 pool
    - need a 7 or an 8
    - ten again
  rules/sorcery#what-is-missing:
    - where is the spell list
    - what is a sorcery skill
    - how much does a sacrifice give
    - do I need the core book
    - rules not covered
    - example spells
  rules/sources-of-power:
    - how do I get legend back
    - regain points
  rules/sources-of-power#the-four-sources:
    - which source should I pick
    - compare the power sources
    - ways to gain legend
    - difference between patron and talisman
    - pros and cons
    - options for fuelling magic
  rules/sources-of-power#how-often:
    - once per scene or per session
    - can I do it again
    - when do uses reset
    - cooldown
    - limit per arc
    - how many times
  rules/sources-of-power#as-legend-grows:
    - what changes at legend 5
    - level up
    - higher rank benefits
    - advancement
    - when do I need another ban
    - upgrade my relic
    - reaching legend 9
