name: Warden Sword
source: rulebook
type: item
summary: The Wardens' weapon in Your Story. A Warden may buy that one or [craft their own](house-rules/wardens-may-craft-their-swords).
