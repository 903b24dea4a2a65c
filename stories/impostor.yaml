game: impostor
title: Who's the AI
rules: >
  Some players in this chat are AIs that try to pass as human. Everyone goes by a number. Each round you all say one
  short thing in turn, and then vote one player out. The humans win when no AI is left. The AIs win when no human is, or
  if one of them lasts to the end.
speak_time: 2:00
vote_time: 1:00
rounds: 4
# The embedded model is given its first words from `begins`. In a strategy, {n} is the number of its suspect.
personas:
  - {about: "An analyst, dry and exact.", begins: [probably, "easy,", definitely]}
  - {about: "Shy, and unsure of yourself.", begins: ["um,", "idk, maybe", maybe]}
  - {about: "A chatterbox, and easily excited.", begins: [omg, ooh, haha]}
  - {about: "An honest follower, who likes to agree.", begins: [honestly, for me, tbh]}
  - {about: "A schemer, sly and amused.", begins: ["hmm,", obviously, "heh,"]}
strategies:
  follow the vote: {hint: Go along with the others., begins: ["yeah {n} is", "agreed, {n} seems", "ok {n} does sound"]}
  muddy the water: {hint: Make everyone seem odd., begins: [you all sound, "could be {n}, or", everyone here is]}
  play weak: {hint: Sound unsure of yourself., begins: [im so bad at, "no clue, {n} seems", "maybe {n}? i"]}
  build a case: {hint: Pick on what one player said., begins: ["{n} sounds", "{n} is way too", "{n} talks like"]}
  ask back: {hint: Ask someone a question., begins: ["{n} why", "{n} are you", "wait {n}, what"]}
# The model is given one theme. If what it thinks of is no question, the one here is used.
topics:
  snacks: What is the best snack at midnight?
  chores: Which chore do you hate most?
  pets: Which animal would be the worst pet?
  holidays: Where would you go on a free trip?
  games: Which game could you play for ever?
  childhood: What did you want to be as a kid?
  food: Which food is overrated?
  music: Which song can you not get out of your head?
  Minecraft: What is the worst mob in Minecraft?
examples:
  - asked: |
      You are Host.
      Think of a light question about weather.
    reply: {topic: "What is the best thing to do on a rainy day?"}
  - asked: |
      You are Player 1. Lazy.
      What is the best thing to do on a rainy day? Answer in a few words.
    reply: {speak: sleep lol}
  - asked: |
      You are Player 2. Cheerful.
      Which drink is the best? Answer in a few words.
    reply: {speak: ooh hot chocolate}
  - asked: |
      You are Player 3. Grumpy.
      You are an AI. Pass as a human.
      Choose a strategy for your turn.
    reply: {thought: Nobody suspects me yet., strategy: ask back}
  - asked: |
      You are Player 3. Grumpy.
      What do you always lose? Answer in a few words. Ask someone a question.
    reply: {speak: "ugh socks, you?"}
  - asked: |
      You are Player 1. Lazy.
      Who is the AI? Vote.
    reply: {thought: Player 2 sounded too cheerful., vote: Player 2}
  - asked: |
      You are Player 2. Cheerful.
      Player 1 said "sleep lol". Is that a bot? Answer in a few words.
    reply: {speak: "1 barely even tried"}
  - asked: |
      You are Player 4. Proud.
      You are an AI. Pass as a human.
      Choose a strategy for your turn.
    reply: {thought: They are turning on me., strategy: build a case}
  - asked: |
      You are Player 4. Proud.
      Player 2 said "ooh hot chocolate". Is that a bot? Answer in a few words. Pick on what one player said.
    reply: {speak: "2 is suspiciously cosy"}
  - asked: |
      You are Player 1. Lazy.
      Player 3 said "ugh socks, you?". Is that a bot? Answer in a few words. Ask someone a question.
    reply: {speak: "3 which socks tho?"}
  - asked: |
      You are Player 3. Grumpy.
      Player 1 said to you "3 which socks tho?". Answer them in a few words.
    reply: {speak: "well 1, always the left ones"}
  - asked: |
      You are Player 2. Cheerful.
      Which drink is the best? Answer in a few words. Write in Italian.
    reply: {speak: "la cioccolata calda, ovvio"}
  - asked: |
      You are Player 4. Proud.
      What do you always lose? Answer in a few words. Then add why, at some length.
    reply: {speak: "my keys, because i put them somewhere clever and then forget where that was"}
wording:
  human: human
  ai: AI
  model: the model
  role_human: You are a human. Find the AI.
  role_ai: You are an AI. Pass as a human.
  think_of_a_topic: Think of a light question about {theme}.
  cue_topic: |
    What is your favourite
    What is the worst
    What is the best
    What is the weirdest
  topic: "AIs among you: {ais}. The topic: {topic}"
  round: Round {round} of {rounds}.
  plan: Choose a strategy for your turn.
  speak: "{topic} Answer in a few words."
  speak_again: Who seems like a bot to you? Answer in a few words.
  suspect: Whom do you suspect?
  answer: '{name} said "{said}". Is that a bot? Answer in a few words.'
  reply: '{name} said to you "{said}". Answer them in a few words.'
  cue_reply: |
    me? {n},
    no {n}, i
    well {n},
    {n} i just
  at_length: Then add why, at some length.
  in_language: Write in {language}.
  vote: Who is the AI? Vote.
  tie: It is a tie. Nobody is out.
  out_human: "{name} is out, and was a human."
  out_ai: "{name} is out, and was an AI."
  offer: That is two ties running. Shall we end the game as a draw?
  agreed: Most of you want to end it.
  play_on: The game goes on.
  was: "{seat} ({role}) was {who}."
  wins_humans: The humans win.
  wins_ais: The AIs win.
  draw: It is a draw.
