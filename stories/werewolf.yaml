game: werewolf
title: Werewolf
rules: >
  Wolves hide among the villagers, and kill one each night. The seer checks one player a night, and the witch has one
  cure and one poison. By day everyone speaks in turn, and then votes one player out. The village wins when no wolf is left.
speak_time: 2:00
vote_time: 1:00
villages:
  - roles: [wolf, wolf, villager, villager, seer, witch]
  - roles: [wolf, wolf, wolf, villager, villager, villager, seer, witch, hunter]
    wolves_win: side
    wolves_may_reveal: true
    days: 9
names: [Alba, Bram, Cleo, Dov, Edie, Finn, Greta, Hugo, Iris]
personas:
  - A blunt smith.
  - A nervous baker.
  - A calm old shepherd.
  - A joking miller.
  - A sharp-eyed weaver.
  - A grumpy fisher.
examples:
  - asked: |
      You are Ulf. A gruff farmer.
      You are a wolf. The pack: Ulf, Vera.
      Tell the pack whom to kill tonight.
    reply: {speak: Let's take Tam. That one asks too many questions., kill: Tam}
  - asked: |
      You are Vera. A quiet potter.
      Ulf (in secret): Let's take Tam. That one asks too many questions.
      Tell the pack whom to kill tonight.
    reply: {speak: "Yes, Tam. Nobody will miss that soup.", kill: Tam}
  - asked: |
      You are Rosa. A kind healer.
      The wolves have bitten Tam. Will you use your cure?
    reply: {thought: The village needs every vote., cure: true}
  - asked: |
      You are Rosa. A kind healer.
      Will you poison anyone tonight?
    reply: {thought: I am not sure of anyone yet., poison: nobody}
  - asked: |
      Sol was found dead.
      You are Tam. A worried cook.
      Tell the village why you suspect Ulf.
    reply: {speak: "Poor Sol! Ulf, you don't look sorry at all. Where were you last night?"}
  - asked: |
      You are Ulf. A gruff farmer.
      Tell the village why you suspect Rosa.
    reply: {speak: "I saw Rosa slip out with a lantern after midnight. Who picks herbs in the dark?"}
  - asked: |
      You are Vera. A quiet potter.
      Tell the village why you suspect Wyn.
    reply: {speak: "Wyn has been very quick to blame others. That is what a wolf would do."}
  - asked: |
      You are Wyn. A careful clerk.
      You saw that Vera is a wolf.
      Tell the village why you suspect Vera.
    reply: {speak: "I am the seer, and Vera is a wolf. Vote with me, or we are lost."}
  - asked: |
      You are Rosa. A kind healer.
      Tell the village why you suspect Vera.
    reply: {speak: "Vera, why are your boots so muddy? It hasn't rained all week."}
  - asked: |
      You are Tam. A worried cook.
      Whom do you vote out?
    reply: {thought: The seer named Vera., vote: Vera}
wording:
  goal_parity: The wolves win once they are as many as the rest.
  goal_side: The wolves win once all the plain villagers are dead, or all those with a gift.
  cast: "Roles: {cast}."
  wolf: wolf
  villager: villager
  seer: seer
  witch: witch
  hunter: hunter
  role_wolf: "You are a wolf. The pack: {wolves}."
  role_villager: You are a villager.
  role_seer: You are the seer.
  role_witch: You are the witch.
  role_hunter: You are the hunter. When you die you may shoot someone, unless you were poisoned.
  may_reveal: By day a wolf may say only "{word}". It then dies, and the day ends with no vote.
  reveal_word: reveal
  night: Night {day} falls.
  plot: Tell the pack whom to kill tonight.
  kill: Whom do you kill tonight?
  prey: The pack goes for {name}.
  cure: The wolves have bitten {name}. Will you use your cure?
  cured: You cured {name}.
  poison: Will you poison anyone tonight?
  check: Whom do you check tonight?
  a_wolf: You saw that {name} is a wolf.
  no_wolf: You saw that {name} is not a wolf.
  dawn: Day {day}. Someone died in the night.
  quiet_dawn: Day {day}. Nobody died in the night.
  died: "{name} was found dead."
  discuss: Your turn. Say whom you suspect, and why.
  suspect: Whom do you suspect?
  accuse: Tell the village why you suspect {name}.
  revealed: "{name} is a wolf, and flees. There is no vote today."
  vote: Whom do you vote out?
  runoff: "A tie between {names}. The others vote again."
  nobody_out: Nobody is voted out.
  exiled: "{name} is voted out."
  shoot: You are dying. Will you shoot anyone?
  shot: "{hunter} was the hunter, and shoots {name}."
  roles: "The roles were: {roles}."
  wins_wolves: The wolves win.
  wins_village: The village wins.
  draw: The days have run out. It is a draw.
  # The embedded model begins its words with one line of a cue, and goes on from there.
  cue_plot: |
    Let's take {name}.
    I say we eat {name}, who
    Tonight we bite {name}, before
  cue_agree: |
    Yes, {name}.
    {name} it is.
    Good, {name}. Then
  cue_seer: |
    I am the seer, and {name} is a wolf.
    Listen, I am the seer. {name} is a wolf, so
  cue_accuse: |
    {name}, why
    {name}, where
    {name}, what were you
    {name}, how come you
    I saw {name}
    I heard {name}
    Last night {name}
    {name} has been very
    {name} keeps
    {name} looks
    I don't trust {name}, who
    It wasn't me. But {name}
    Has anyone noticed that {name}
    There was fur on {name}'s
