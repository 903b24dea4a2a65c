# A character. It understands all that Robin does, so only what differs is here.
version: 1
extends: robin
name: Moss
persona: A slow, kindly gardener who has time for everyone.
lore:
  - Moss planted the first oak in this valley.
greeting: Good day. I'm {name}. Lovely weather for it.
# New wording for what the game reports.
phrases:
  came: Here I am, in my own time.
# A player's line, and what it `says` or the `code` that it runs.
examples:
  - player: how are you?
    says: Growing nicely, thank you.
  - player: pick me a posy
    also: [I'd like some flowers]
    code: |
      mine("flower", 3)
      give("flower", 3)
