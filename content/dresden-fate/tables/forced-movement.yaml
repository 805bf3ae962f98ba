title: Forced movement
note: The maneuver must also be tagged for effect.
columns:
  - { key: label, heading: Move }
  - { key: needs, heading: Shifts over the defence }
rows:
  - { id: one-zone, label: One zone, zones: 1, shifts: 1, needs: "{shifts}, plus the border crossed" }
  - { id: two-zones, label: Two zones, zones: 2, shifts: 3, needs: "{shifts}, plus both borders crossed" }
