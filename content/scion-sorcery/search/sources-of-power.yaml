asks:
  sources-of-power/invocation:
    - steal power from the gods
    - full pool every session
    - borrow magic without asking
    - source with the most legend
  sources-of-power/invocation#gaining-hubris:
    - when do I get a hubris die
    - one per spell or per point
    - does my pool get bigger
    - do free spells add hubris
    - does imbuing count
    - how does it build up
    - expensive spell gives more dice
    - cost of using the gods' power
  sources-of-power/invocation#vengeance:
    - rolled a success on a hubris die
    - spell needs no roll do I still roll
    - do the dice go away afterwards
    - when do the gods strike
    - trigger a consequence
  sources-of-power/invocation#appeasing-the-gods:
    - get rid of hubris
    - reduce or clear my dice
    - make an offering to calm them
    - apologise or atone
    - does a sacrifice give me legend
    - lower the risk
    - too much hubris what do I do
    - how many dice does an offering remove
    - pray for forgiveness
    - wipe the slate
  sources-of-power/patronage:
    - serve a god for power
    - work for a master
    - magic from a sponsor
    - pact with a deity
  sources-of-power/patronage#the-bond:
    - can I have other fatebindings
    - how do I regain legend with a patron
    - how often can I call on him
    - two patrons
    - permanent tie
  sources-of-power/patronage#invoke:
    - ask my patron for help
    - borrow gear or followers
    - use his temple
    - call in a favour
    - access his path resources
    - get backup from the cult
  sources-of-power/patronage#compel:
    - beg my patron for legend
    - did not finish the deed
    - failed the task he set
    - ignore my patron's errand
    - get a point in exchange for a job
    - back in his good graces
    - cut off
    - session ended with the job undone
    - need legend right now
    - patron gives me a mission
  sources-of-power/patronage#from-legend-5:
    - patron picks my long term deed
    - big quest once per arc
    - must I make progress every session
    - high level demands
  sources-of-power/prohibition:
    - live by a code
    - power from a vow
    - swear off something
    - ascetic magic
  sources-of-power/prohibition#the-ban:
    - how many taboos do I need
    - pick a restriction
    - what am I forbidden to do
    - second vow
    - persistent condition
  sources-of-power/prohibition#when-it-hinders-you:
    - my vow causes trouble
    - trade momentum for legend
    - reward for keeping my oath
    - how do I regain points with a taboo
    - it gets in the way
  sources-of-power/prohibition#breaking-it:
    - I broke my vow
    - violated my taboo
    - penalty for cheating
    - motif is locked
    - forced to go against my oath
    - when does my magic return
    - lose all my points
    - ate the forbidden food
    - told a lie despite my oath
    - slipped up on my code
  sources-of-power/talisman:
    - magic comes from an object
    - item holds my power
    - sorcerer with an artifact
    - power from an amulet
  sources-of-power/talisman#the-relic:
    - how many dots must the relic be
    - minimum level
    - buy it as a birthright
    - half my legend
    - upgrade the item
  sources-of-power/talisman#its-legend:
    - how many points does my talisman give
    - when does it refill
    - can I sacrifice to recharge it
    - relic level too low
    - item is empty
  sources-of-power/talisman#losing-it:
    - my talisman was stolen
    - cast without my relic
    - dropped or destroyed
    - do my spells end if it is taken
    - disarmed
    - left it at home
    - someone grabbed my amulet
    - separated from it
    - confiscated
  sources-of-power/talisman#from-legend-5:
    - avoid being taken out
    - cheat death
    - ignore a wound
    - keep fighting when knocked out
    - postpone an injury
    - can it be healed while suspended
