name: Which bonuses evothaum uses
summary: Evothaum uses your thaumaturgy’s bonuses, which never stack with an element’s.
source: rulebook
topic: Evothaum
effect: clarifies
rule: An evothaum spell uses your thaumaturgy's power and control specializations and focus items for that discipline. Sometimes an element's can take their place, but the two never stack.
details: |
  - A focus item used at evocation's speed must be defined as offensive or defensive.
  - Where the evothaum widens what one of your evocation elements can do in the story, you may use that element's specializations and focus items instead.
  - Ask a GM if it is unclear which case is yours.
  [Compare your bonuses in Quick answers](tools/quick-answers?question=evothaum).
