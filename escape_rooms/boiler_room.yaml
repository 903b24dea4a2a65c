# One stands on a plate while the other goes through, and only the NPC can mine, once it has made the tool.
title: The Boiler Room
intro: >
  The door out runs on steam, and the boiler is cold. There is coal in the wall, but you can't mine it and {npc} has no
  tool. Talk to {npc} in your own words.
ending: The door hisses shut behind you. You are both out!
time_limit: 10:00

legend:
  "#": bricks
  _: polished_andesite
  ",": grass_block
  h: spruce_leaves[persistent=true]
  f: dandelion
  "*": sea_lantern
  o: glass
  K: coal_ore
  U: copper_block
  F: blast_furnace[facing=east]
  C: chest[facing=east]
  B: barrel[facing=up]
  T: crafting_table
  P: stone_pressure_plate
  S: spruce_wall_sign[facing=south]
  E: spruce_wall_sign[facing=east]
  A: iron_door[facing=east,half=lower]
  a: iron_door[facing=east,half=upper]
  D: iron_door[facing=south,half=lower]
  d: iron_door[facing=south,half=upper]
breakable: [K]
layers:
  - |
    ##############
    #_______#____#
    #_______#____#
    #____________#
    #_______#____#
    #_______#____#
    ####_#########
    ,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,
    ,,,,,,,,,,,,,,
  - |
    ##############
    #KK..P..#...B#
    #K......#....#
    #C......A....#
    #F......#....#
    #U.....T#....#
    ####D#########
    h............h
    h.f........f.h
    h............h
    h............h
    h.f.......f..h
    hhhhhhhhhhhhhh
  - |
    ##############
    #K...S..#....#
    #.......o....#
    #E......a....#
    #U......o....#
    #U......#....#
    ####d#########
    h............h
    h............h
    h............h
    h............h
    h............h
    hhhhhhhhhhhhhh
  - |
    ###*###*##*###
    #.......#....#
    #.......#....#
    #.......#....#
    #U......#....#
    #.......#....#
    ###*#*########
    h............h
    h............h
    h............h
    h............h
    h............h
    hhhhhhhhhhhhhh
  - |
    ##############
    #ooooooo#oooo#
    #ooooooo#oooo#
    #ooooooo#oooo#
    #Uoooooo#oooo#
    #ooooooo#oooo#
    ##############
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
chests:
  - at: [12, 1, 1]
    items: {oak_planks: 12, stick: 6}
signs:
  - {at: [5, 2, 1], lines: [The store is open, while someone, stands on, this plate]}
  - {at: [1, 2, 3], lines: [Boiler, Put 2 coal, in this chest]}
spawns: {player: [6, 1, 4], npc: [3, 1, 4]}
spots:
  plate: [5, 1, 1]
  store_door: [8, 1, 3]
  store: [11, 1, 2]
  boiler: [1, 1, 3]
  fire: [1, 1, 4]
  door: [4, 1, 6]
  hall: [5, 1, 4]
  yard: [4, 1, 11]

triggers:
  - id: plate
    when: {plate: plate}
    momentary: true
    open: store_door
    say: The store's door opens, for as long as the plate is pressed.
  - id: steam
    when: {chest: boiler, has: {coal: 2}}
    open: door
    set: {fire: "blast_furnace[facing=east,lit=true]"}
    say: The boiler roars, and the door to the yard opens.
goals:
  - text: Get out to the yard, together.
    after: steam
    when: {at: yard, within: 4.6, who: both}
hints:
  - {at: "1:30", unless: plate, text: "Ask {npc} to stand on the plate, and go into the store yourself."}
  - {at: "4:00", unless: steam, text: "Drop the planks and sticks for {npc}, and ask for a wooden pickaxe."}
  - {at: "6:30", unless: steam, text: "Have {npc} mine 2 coal and put them in the chest."}
  - {at: "8:30", text: "Tell {npc} to follow you out."}

walkthrough:
  - /read
  - stand on the pressure plate
  - /go store
  - /take everything
  - /go hall
  - /give everything
  - craft a wooden pickaxe
  - mine 2 coal
  - put 2 coal in the chest
  - follow me
  - /go yard
