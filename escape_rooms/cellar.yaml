# The NPC is behind bars with the chest, and only the player can reach the lever that frees it.
title: The Cellar
intro: >
  You wake in the miller's cellar. {npc} is locked behind the bars with a chest, and neither of you can break a thing.
  Talk to {npc} in your own words.
ending: Daylight! You are both out of the cellar.
time_limit: 10:00

legend:
  "#": stone_bricks
  m: mossy_stone_bricks
  _: spruce_planks
  ",": grass_block
  h: oak_leaves[persistent=true]
  f: poppy
  "|": iron_bars[north=true,south=true]
  "*": glowstone
  o: glass
  C: chest[facing=south]
  B: barrel[facing=up]
  H: hay_block
  L: lever[face=wall,facing=south]
  S: oak_wall_sign[facing=south]
  N: oak_wall_sign[facing=north]
  A: iron_door[facing=east,half=lower]
  a: iron_door[facing=east,half=upper]
  D: iron_door[facing=south,half=lower]
  d: iron_door[facing=south,half=upper]
layers:
  - |
    #############
    #___#____#__#
    #___#____#__#
    #___________#
    #___#____####
    #___#____####
    ######_######
    ,,,,,,,,,,,,,
    ,,,,,,,,,,,,,
    ,,,,,,,,,,,,,
    ,,,,,,,,,,,,,
    ,,,,,,,,,,,,,
    ,,,,,,,,,,,,,
  - |
    ##m####m#####
    #C..|....#..#
    #...|....#..#
    #...A....A..#
    #...|....####
    #H..|...B####
    ##m###D###m##
    h...........h
    h.f.......f.h
    h...........h
    h...........h
    h..f.....f..h
    hhhhhhhhhhhhh
  - |
    ####m#####m##
    #...|..S.#L.#
    #...|....#..#
    #...a....a..#
    #...|....####
    #...|...N####
    m#####d#####m
    h...........h
    h...........h
    h...........h
    h...........h
    h...........h
    hhhhhhhhhhhhh
  - |
    ##*###*####*#
    #...|....#..#
    #...|....#..#
    #...#....#..#
    #...|....####
    #...|....####
    #####*#*#####
    h...........h
    h...........h
    h...........h
    h...........h
    h...........h
    hhhhhhhhhhhhh
  - |
    #############
    #ooo#oooo#oo#
    #ooo#oooo#oo#
    #ooo#oooo#oo#
    #ooo#oooo####
    #ooo#oooo####
    #############
    .............
    .............
    .............
    .............
    .............
    .............
chests:
  - at: [1, 1, 1]
    items: {emerald: 1, bread: 2}
    books:
      - title: Cellar notes
        author: The miller
        pages: [The cupboard opens to a visitor who says the word marigold. It pays no heed to prisoners.]
signs:
  - {at: [7, 2, 1], lines: [The cupboard, wants a word., Ask the prisoner, about the book]}
  - {at: [8, 2, 5], lines: [Toll for the door, One emerald, in the barrel]}
spawns: {player: [6, 1, 3], npc: [2, 1, 3]}
spots:
  cell: [4, 1, 3]
  cupboard: [9, 1, 3]
  lever: [10, 2, 1]
  barrel: [8, 1, 5]
  door: [6, 1, 6]
  hall: [6, 1, 3]
  garden: [6, 1, 11]

triggers:
  - id: word
    when: {password: marigold}
    open: cupboard
    say: The cupboard swings open. There is a lever inside.
  - id: lever
    after: word
    when: {lever: lever}
    open: cell
    say: The cell door clanks open.
  - id: toll
    when: {chest: barrel, has: {emerald: 1}}
    open: door
    say: The toll is paid, and the door to the garden opens.
goals:
  - text: Get out to the garden, together.
    after: toll
    when: {at: garden, within: 4.6, who: both}
hints:
  - {at: "1:30", unless: word, text: "Ask {npc} what is in the chest."}
  - {at: "3:00", unless: word, text: "Have {npc} take the book and read it. Then say the word yourself."}
  - {at: "5:00", unless: lever, text: Pull the lever in the cupboard.}
  - {at: "7:00", unless: toll, text: "{npc} can take the emerald and give it to you. It goes in the barrel."}
  - {at: "8:30", text: "Tell {npc} to follow you out."}

walkthrough:
  - /read
  - what's in the chest?
  - take the book
  - read the book
  - marigold
  - /use lever
  - take the emerald
  - /go hall
  - give me the emerald
  - /put emerald
  - follow me
  - /go garden
