asks:
  tools/quick-answers:
    - rules calculator
    - does my spell get through
    - count zones pushed
    - settle an argument fast
    - check whether I can craft this
    - is this spell free
    - compare my bonuses
  tools/refinement-planner:
    - plan my specializations
    - check my pyramid
    - character builder
    - refinement calculator
    - is my build legal
    - draw my columns
    - track my points
