name: Hexing
aliases: [Hex]
definition: Wrecking technology with magic, on purpose or by accident.
see: rules/backlash#hexing
