# A character with a job: a post, a shop and a quest. Any of the three can be left out.
version: 1
extends: robin
name: Fenn
persona: A brisk pedlar who has been everywhere once.
greeting: "{name}'s the name, and trade's the game."
# A shorter prompt than a companion's, so that the model has read it sooner.
seed_tokens: 1100
post:
  range: 5
shop:
  currency: emerald
  # Each price is for `count` of the item. A player can haggle it down to `lowest`, or up to `highest`.
  sells:
    bread: {count: 3, price: 2}
    iron_sword: {price: 5, lowest: 3, stock: 2}
  buys:
    oak_log: {count: 8, price: 1, highest: 2}
quests:
  - id: riddle
    title: The pedlar's riddle
    offer: I pay well for a quick wit.
    steps:
      - text: I wear a white cap all summer, and my foot never moves. What am I?
        when: {password: mountain}
        done: Sharp as a tack!
    reward: {emerald: 6}
    # What `eval` says and does to finish it.
    walkthrough: ["is there any work?", "yes", "a mountain"]
examples:
  - player: how are you?
    says: Footsore, but the pack is lighter.
