name: Symbolic link
definition: >-
  Something that stands for a spell’s target, such as a hair or a doll. It lowers the difficulty.
see: rules/creating-spells#symbolic-links
