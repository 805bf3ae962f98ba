name: Strongbox
summary: Locks one of your own memories in a key for a day, where no questioner can reach it.
purposes: [concealment, defence]
source: ours
description: >-
  The best liars are the ones who have no idea.
skill: Enchantment
elements: [Metal]
dice: 6D
enchantment: very difficult
range: self
duration: 1 day
gestures: Turn a key against your temple
effect: >-
  Choose one secret, such as an address or a name. You forget it, and forget what it was about, so you can
  deny it with perfect honesty. A mind reader must beat 6D with the casting roll even to find the gap. The
  memory returns when the spell ends, or when you turn the key again.

  Anyone else who turns that key at their own temple gets it in your place. Meanwhile you may cheerfully walk
  into whatever you knew to avoid.
