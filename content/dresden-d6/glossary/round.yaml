name: Round
definition: One turn of a fight for everyone in it. We take it to last 30 seconds.
see: rulings/e24
