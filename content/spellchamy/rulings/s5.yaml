title: The research roll has no TN
topic: Research
type: gap
book: No TN is given for research. In the example a 7 succeeds without a raise.
ruling: >-
  Research is rolled against TN <Cell of="research#tn" />, unless the Marshal sets another.
why: The example allows any TN from 3 to 7, and 5 is what the assistants roll against.
house-number: yes
