title: A tied maneuver moves nobody
topic: Maneuvers
type: ambiguity
book: A magical maneuver sticks on a tie, yet moving a target takes shifts over the defence.
ruling: A tie places the aspect. The target stays where it is.
why: Both rules then hold as written.
