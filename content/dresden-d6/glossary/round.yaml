name: Round
definition: One turn of a fight for everyone in it. We take it to last <Cell of="duration#rounds" cell="seconds" /> seconds.
see: rulings/e24
