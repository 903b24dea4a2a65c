# The harder room. The two start apart, each with half of a password, and must stand on two plates at once to meet.
title: The Observatory
intro: >
  The astronomer has locked you in one wing and {npc} in the other. Her telescope works the door, and it is missing a
  part. You can see each other, and talk.
ending: Stars overhead, grass underfoot. You are both out!
time_limit: 15:00

legend:
  "#": deepslate_tiles
  _: dark_oak_planks
  q: quartz_block
  ",": grass_block
  h: azalea_leaves[persistent=true]
  f: cornflower
  "*": sea_lantern
  o: glass
  b: blue_stained_glass
  k: bookshelf
  I: iron_ore
  R: stone
  U: copper_block
  C: chest[facing=south]
  B: barrel[facing=up]
  T: crafting_table
  F: furnace[facing=south]
  P: polished_blackstone_pressure_plate
  L: lever[face=wall,facing=north]
  E: birch_wall_sign[facing=west]
  N: birch_wall_sign[facing=north]
  A: iron_door[facing=east,half=lower]
  a: iron_door[facing=east,half=upper]
  D: iron_door[facing=south,half=lower]
  d: iron_door[facing=south,half=upper]
breakable: [I, R]
layers:
  - |
    ###############
    #______#______#
    #______#______#
    #______#______#
    ###_#######_###
    #______#______#
    #__q___#___q__#
    #_____________#
    #______#______#
    ###########_###
    ,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,,
  - |
    ###############
    #RC.TFI#kk..kB#
    #R....I#k.....#
    #RR....#k....k#
    ###D#######.###
    #......o......#
    #..P...o...P..#
    #......A.....U#
    #......o.....B#
    ###########D###
    h.............h
    h.f.........f.h
    h.............h
    h.............h
    h...f...f.....h
    hhhhhhhhhhhhhhh
  - |
    ###############
    #R.....#kk..k.#
    #......#k.....#
    #......#k....k#
    ###d#######.###
    #.....E#.....E#
    #......o......#
    #......a.....U#
    #......o.NL..N#
    ###########d###
    h.............h
    h.............h
    h.............h
    h.............h
    h.............h
    hhhhhhhhhhhhhhh
  - |
    ###*######*####
    #......#......#
    #......#......#
    #......#......#
    ##*#*#####*#*##
    #......#......#
    #......#......#
    #......#....UU#
    #......#......#
    ##########*#*##
    h.............h
    h.............h
    h.............h
    h.............h
    h.............h
    hhhhhhhhhhhhhhh
  - |
    ###############
    #bbbbbb#bbbbbb#
    #bbbbbb#bbbbbb#
    #bbbbbb#bbbbbb#
    ###############
    #bbbbbb#bbbbbb#
    #bbbbbb#bbbbbb#
    #bbbbbb#bbbUbb#
    #bbbbbb#bbbbbb#
    ###############
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
chests:
  - at: [2, 1, 1]
    items: {oak_planks: 8, stick: 8, coal: 3}
  - at: [13, 1, 1]
    books:
      - title: Night log
        author: The astronomer
        pages:
          - The forge opens to two words, spoken in this wing. The first is on the wall in the other. The second is comet.
          - The telescope needs one iron ingot. Stone will cut the ore, and wood will cut the stone.
signs:
  - {at: [6, 2, 5], lines: [The first word, is amber]}
  - {at: [13, 2, 5], lines: [Two plates, two people, one moment]}
  - {at: [13, 2, 8], lines: [Telescope parts, go in the barrel]}
  - {at: [9, 2, 8], lines: [Mend the, telescope, then pull]}
spawns: {player: [10, 1, 7], npc: [4, 1, 7]}
spots:
  forge_door: [3, 1, 4]
  far_plate: [3, 1, 6]
  plate: [11, 1, 6]
  gate: [7, 1, 7]
  library: [12, 1, 2]
  telescope: [13, 1, 8]
  lever: [10, 2, 8]
  door: [11, 1, 9]
  lawn: [11, 1, 14]

triggers:
  - id: words
    when: {password: amber comet}
    open: forge_door
    say: Beside {npc}, the door of the forge opens.
  - id: plates
    when: [{plate: plate}, {plate: far_plate}]
    open: gate
    say: The gate between the wings opens.
  - id: mended
    when: {chest: telescope, has: {iron_ingot: 1}}
    say: The ingot fits, and the telescope hums.
  - id: lever
    after: mended
    when: {lever: lever}
    open: door
    say: The telescope turns, and the door turns with it.
goals:
  - text: Get out to the lawn, together.
    after: lever
    when: {at: lawn, within: 4.6, who: both}
hints:
  - {at: "3:00", unless: words, text: "There is a book in your library, and a sign that only {npc} can read."}
  - {at: "7:00", unless: mended, text: "{npc} needs what is in the forge's chest to make an iron ingot."}
  - {at: "10:00", unless: plates, text: "Stand on your plate while {npc} stands on the other."}

walkthrough:
  - /go library
  - /take book
  - /read
  - read the sign
  - amber comet
  - take everything from the chest
  - make a stone pickaxe
  - mine 1 iron ore
  - smelt the iron
  - stand on the plate
  - /go plate
  - give me the iron ingot
  - /go telescope
  - /put iron ingot
  - /use lever
  - follow me
  - /go lawn
