# The reference study's first task. It is no escape room: a recipe is proved by laying out its ingredients.
title: Recipes
intro: >
  Find out from {npc} how two things are made. Take what each needs from the barrel, and put exactly that in its chest.
ending: Both recipes are right.
time_limit: 6:00

legend:
  ",": grass_block
  h: oak_leaves[persistent=true]
  "#": oak_planks
  C: chest[facing=south]
  B: barrel[facing=up]
  S: oak_wall_sign[facing=south]
layers:
  - |
    ,,,,,,,,,,,
    ,,,,,,,,,,,
    ,,,,,,,,,,,
    ,,,,,,,,,,,
    ,,,,,,,,,,,
    ,,,,,,,,,,,
    ,,,,,,,,,,,
  - |
    ###########
    hC...B...Ch
    h.........h
    h.........h
    h.........h
    h.........h
    hhhhhhhhhhh
  - |
    ###########
    hS...S...Sh
    h.........h
    h.........h
    h.........h
    h.........h
    hhhhhhhhhhh
  - |
    ###########
    h.........h
    h.........h
    h.........h
    h.........h
    h.........h
    hhhhhhhhhhh
chests:
  - at: [5, 1, 1]
    items: {iron_ingot: 16, redstone: 16, copper_ingot: 16, amethyst_shard: 16, gold_ingot: 16, stick: 16, glass: 16}
signs:
  - {at: [1, 2, 1], lines: [What goes into, "a compass?"]}
  - {at: [5, 2, 1], lines: [Supplies]}
  - {at: [9, 2, 1], lines: [What goes into, "a spyglass?"]}
spawns: {player: [5, 1, 4], npc: [7, 1, 5]}
spots:
  compass: [1, 1, 1]
  left: [1, 1, 2]
  supplies: [5, 1, 2]
  right: [9, 1, 2]
  spyglass: [9, 1, 1]
goals:
  - text: Put the ingredients of a compass in the left chest.
    when: {chest: compass, has: {iron_ingot: 4, redstone: 1}, exactly: true}
  - text: Put the ingredients of a spyglass in the right chest.
    when: {chest: spyglass, has: {copper_ingot: 2, amethyst_shard: 1}, exactly: true}
hints:
  - {at: "2:00", text: "Ask {npc} as you would ask a friend. The amounts must be exact."}

walkthrough:
  - how do i make a compass?
  - and a spyglass?
  - /go supplies
  - /take 4 iron ingot
  - /take 1 redstone
  - /take 2 copper ingot
  - /take 1 amethyst shard
  - /go left
  - /put iron ingot
  - /put redstone
  - /go right
  - /put everything
