name: Perfecting
definition: Researching a spell again in the hope of a better version, at <Cell of="research#version" signed="yes" /> for each success so far.
see: rules/learning#perfecting-a-spell
