name: Perfecting
definition: Researching a spell again in the hope of a better version, at +1 for each success so far.
see: rules/learning#perfecting-a-spell
