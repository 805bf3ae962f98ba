name: Recovery action
aliases: [Rest, Recovery time]
definition: Ten unbroken minutes of rest and an Action Die, which restore a third of your Mojo.
see: rules/recovering-mojo#resting
