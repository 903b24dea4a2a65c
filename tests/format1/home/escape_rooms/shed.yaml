version: 1
title: The Potting Shed
intro: You are shut in, and the lever is on {npc}'s side of the glass.
ending: Fresh air at last!
legend:
  "#": oak_planks
  o: glass
  L: lever[face=floor]
  G: iron_block
layers:
  - |
    ########
    ########
    ########
    ########
  - |
    ########
    #Lo..G.#
    #.o..#.#
    ########
  - |
    ########
    #.o..G.#
    #.o..#.#
    ########
spawns: {npc: [1, 1, 2], player: [3, 1, 2]}
spots: {lever: [1, 1, 1], low: [5, 1, 1], high: [5, 2, 1], garden: [6, 1, 2]}
triggers:
  - {id: gate, when: {lever: lever}, open: [low, high], say: The gate slides away.}
goals:
  - {text: Reach the garden., when: {at: garden, within: 1}}
hints:
  - {at: "1:00", unless: gate, text: "Ask {npc} to pull the lever."}
walkthrough:
  - pull the lever
  - /go garden
