title: A violation takes imbued Legend too
topic: Prohibition
type: ambiguity
book: Breaking a prohibition costs every Legend point. Imbued points are not singled out.
ruling: Breaking a prohibition loses imbued points as well, and the spells that they held end.
why: The text makes no exception.
