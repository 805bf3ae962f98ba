name: Nevernever
definition: The spirit world, home of faeries and demons and the source of ectoplasm.
