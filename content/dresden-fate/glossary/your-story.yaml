name: Your Story
aliases: [YS]
definition: The core rulebook of The Dresden Files RPG.
see: house-rules/examples-in-your-story
