version: 1
name: Wren
persona: A quiet miner.
lore: [The mine is flooded.]
phrases: {came: "What now?"}
examples:
  - {player: "no", says: As you like.}
  - {player: over here, also: [to me], code: come()}
