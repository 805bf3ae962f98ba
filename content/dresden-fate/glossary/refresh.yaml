name: Refresh
definition: What powers are paid for with. A cost is written as a negative number, such as −5.
see: house-rules/cost-of-sponsored-magic
base-game: yes
