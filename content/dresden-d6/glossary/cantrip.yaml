name: Cantrip
aliases: [Very minor effect]
definition: A trivial effect, such as lighting a candle. It costs no Mojo.
see: rules/casting#cantrips
