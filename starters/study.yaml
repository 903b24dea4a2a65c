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
  - id: background
    before: study
    questions:
      - {id: played, text: "Have you played Minecraft before?", options: ["Yes", "No"]}
      - id: hours
        text: How many hours a week do you play?
        number: [0, 100]
        show_if: {question: played, answer: "Yes"}
  # For the System Usability Scale, add {id: sus, use: sus}. For raw NASA-TLX, add {id: load, after: task, use: tlx}.
  - id: closing
    questions:
      - id: talk
        text: How often was this true?
        scale: [1, 5]
        low: never
        high: always
        shuffle: true
        items:
          - {id: understood, text: "{npc} understood me."}
          - {id: repeated, text: I had to repeat myself.}
      - {id: remarks, text: "What would you change?"}
    scores:
      - {id: understanding, of: talk, reversed: repeated}
debrief: That is all. Thank you for taking part!
