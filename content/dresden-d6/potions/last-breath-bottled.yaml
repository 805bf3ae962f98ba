name: Last Breath Bottled
summary: One swallow does for an hour’s breathing, so long as you keep your mouth shut.
purposes: [movement, defence]
source: ours
description: >-
  The bottle looks empty. Label it.
dice: 3D
range: self
duration: 1 hour
material: Hilltop air, seltzer and a seal’s whisker
effect: >-
  You do not need to breathe, under water or in smoke or gas. Add the potion’s dice to Strength rolls against
  choking and strangling. It does nothing for cold, pressure or stinging eyes.

  Speak one word and all the air comes out at once. That includes the word of a spell.
