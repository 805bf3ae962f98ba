name: Just Another Tree
summary: Guard dogs and other animals take you for a shrub.
purposes: [concealment]
source: ours
description: >-
  It has one well-known drawback, and you should wear old trousers.
skill: Enchantment
elements: [Wood]
dice: 3D
enchantment: easy
range: self
duration: 1 hour
material: A handful of leaves, rubbed on your skin
effect: >-
  Whenever an ordinary animal would notice you, roll the spell’s dice against its Perception. If you win, it
  smells sap and sees foliage: dogs do not bark, birds do not rise, and a bloodhound runs past. You must move
  no faster than a stroll.

  People see you perfectly well, and so does anything with a person’s mind behind its muzzle. That is one way
  to discover a werewolf.
