title: A tied maneuver moves nobody
topic: Maneuvers
type: ambiguity
book: A magical maneuver sticks on a tie, yet moving a target takes shifts over the defence.
ruling: A magical maneuver that ties with the defence places its aspect, but does not move the target.
why: Both rules then hold as written.
