title: Ley lines at times of power
columns:
  - { key: label, heading: When and where }
  - { key: draw, heading: Mojo, template: "{per-round} a round" }
  - { key: lasts, heading: Lasts }
rows:
  - { id: noon-line, label: "Noon or midnight, near a ley line", per-round: 20, lasts: 1 minute }
  - { id: noon-nexus, label: "Noon or midnight, near a nexus", per-round: 40, lasts: 1 minute }
  - { id: equinox, label: "Equinox or solstice, at a nexus", per-round: 40, lasts: Not given, risky: true }
  - { id: equinox-peak, label: "Dawn, noon or sunset of an equinox or solstice, at a nexus", per-round: 80, lasts: Not given, risky: true }
  - { id: solstice-dawn, label: "The flare at a solstice’s dawn, at a nexus", once: 300, draw: "{once} in all", lasts: 5 minutes, ruling: E65, risky: true }
  - { id: solstice-sunset, label: "The flare at a solstice’s sunset, at a nexus", once: 150, draw: "{once} in all", lasts: 5 minutes, ruling: E65, risky: true }
  - { id: lunar-eclipse, label: "Lunar eclipse, at a nexus", per-round: 30, lasts: 90 minutes }
  - { id: lunar-zenith, label: "The height of a lunar eclipse, at a nexus", once: 400, draw: "{once} in all", lasts: Not given, ruling: E65 }
  - { id: solar-eclipse, label: "Partial solar eclipse, at a nexus", per-round: 60, lasts: 2–8 minutes }
  - { id: solar-zenith, label: "The height of a partial solar eclipse, at a nexus", once: 800, draw: "{once} in all", lasts: 1 round }
