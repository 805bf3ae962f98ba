name: White Council
definition: The body that trains and governs wizards, and gave spellcraft its common terms.
see: rules/introduction
