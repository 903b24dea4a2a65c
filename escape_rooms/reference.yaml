# The reference study, for eight players: recipes, mining, crafting and two escape rooms, then a survey.
# Its rooms, tasks and wording are npcbot's own, except for the System Usability Scale. Results from it are not
# comparable with those of any published study. Have your ethics board approve the consent, and add your contact to it.
title: Playing Minecraft with a character that you talk to
consent: |
  You will do five short tasks with a computer character, and then answer some questions. It takes about 40 minutes.
  We record what you type in chat, what the character does, your times and your answers.
  They are kept under a label, with your Minecraft name, which is removed before anything is shared.
  You may stop at any time without giving a reason, and ask for your data to be erased.
briefing: |
  {npc} understands ordinary words. Type to it in chat as you would to a friend: ask it things, or ask it to do things.
  It makes mistakes. We are testing {npc}, not you.
conditions:
  - id: default

tasks:
  - id: recipes
    room: recipe_yard
  - id: mining
    title: Mining
    intro: You are in the valley now. Have {npc} gather for you.
    time_limit: 8:00
    goals:
      - {text: "Have {npc} get 3 logs.", when: {holds: {log: 3}, who: npc}}
      - {text: "Have {npc} get 3 cobblestone.", when: {holds: {cobblestone: 3}, who: npc}}
    hints:
      - {at: "3:00", text: "Say what you want and how many. {npc} makes its own tools."}
    walkthrough:
      - chop 3 logs
      - mine 3 stone
  - id: crafting
    title: Crafting
    intro: "{npc} has some materials. Have it make two tools for you."
    time_limit: 8:00
    carry: {npc: {oak_log: 4, cobblestone: 8}}
    goals:
      - {text: Get a stone axe., when: {holds: {stone_axe: 1}}}
      - {text: Get a stone sword., when: {holds: {stone_sword: 1}}}
    hints:
      - {at: "3:00", text: "Once {npc} has made a thing, ask it to hand that over."}
    walkthrough:
      - make a stone axe and give it to me
      - craft a stone sword
      - give me the sword
  - id: cellar
    room: cellar
  - id: boiler_room
    room: boiler_room

surveys:
  - id: sus
    after: condition
    intro: Now ten statements. "The system" is {npc}, and the way that you talked to it.
    use: sus
  - id: open
    questions:
      - {id: best, text: "What did you like most about playing with {npc}?"}
      - {id: worst, text: "When did {npc} not understand you, or surprise you?"}
      - {id: wish, text: "What would you want such a character to be able to do?"}

# For labelling the turns afterwards, on the console's replay page.
categories:
  - {id: gather, text: "An order to mine, chop or collect something."}
  - {id: make, text: "An order to craft, smelt or build something."}
  - {id: handle, text: "An order to take, give, put, open or use something."}
  - {id: move, text: "An order to come, go, follow or stop."}
  - {id: question, text: "A question about the game, the task or the character."}
  - {id: repair, text: "Repeats, rewords or corrects an earlier line that went wrong. Prefer this to the others."}
  - {id: social, text: "A greeting, thanks, a joke or other small talk."}
  - {id: other, text: "None of these."}

debrief: |
  That is all. Thank you!
  {npc} is run by a small language model, which turns your words into a few lines of code.
  Much of what it said was written beforehand, and filled in from the game.
  To have your data erased, tell the facilitator, now or later.
