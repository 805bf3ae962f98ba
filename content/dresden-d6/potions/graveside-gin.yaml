name: Graveside Gin
summary: Lets anyone see and hear ghosts for an hour, and lets the ghosts know it.
purposes: [communication, information]
source: ours
description: >-
  Served neat. You will have company.
dice: 3D
range: self
duration: 1 hour
material: Gin, yew and dew from a headstone
effect: >-
  You see and hear ghosts that are present but have not shown themselves. For one that is hiding, roll 3D
  against its Willpower. It needs no talent, reveals nothing else of the supernatural, and gives you no hold
  over the dead.

  They can tell. Every ghost nearby has something that it has been waiting years to say, and you take −1D to
  notice the living.
