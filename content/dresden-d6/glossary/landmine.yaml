name: Landmine
definition: A spell stored in a ward, which goes off when the ward is breached.
see: rules/wards#landmines
