# A user study. Have the consent approved by your own ethics board.
version: 1
title: Asking for help
consent: >
  You will chat with a computer-controlled character. What you type and what it does are recorded under a label.
  You may stop at any time, and have your data erased.
briefing: Type to {npc} in your own words.
design: between
conditions:
  - {id: cheerful, prompt: robin}
  - {id: grumpy, prompt: grum}
tasks:
  # A task has its own goals, or names a room, as in {id: escape, room: cellar}.
  - id: logs
    title: Firewood
    intro: Have {npc} bring you two logs.
    time_limit: 5 min
    goals:
      - {text: Hold two logs., when: {holds: {log: 2}}}
    walkthrough:
      - get me 2 logs
surveys:
  # For the System Usability Scale, add {id: sus, use: sus}.
  - id: closing
    questions:
      - {id: understood, text: "{npc} understood me.", scale: [1, 5], low: never, high: always}
      - {id: remarks, text: "What would you change?"}
debrief: That is all. Thank you for taking part!
