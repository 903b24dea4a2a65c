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
      Tell the pack whom to kill tonight.
    reply: {speak: "We lay it on Wyn in the morning. Tam goes tonight. On my farm, a fat goose is plucked early.", kill: Tam}
  - asked: |
      You are Rosa. A kind healer.
      Whom do you vote out?
    reply: {thought: The seer named Vera., vote: Vera}
  - asked: |
      You are Tam. A worried cook.
      Tell the village why you suspect Ulf.
    reply: {speak: "Ulf wanted Sol gone, and now Sol is gone. Oh, my stomach is boiling like a stew!"}
  - asked: |
      You are Ulf. A gruff farmer.
      Tell the village why you suspect Rosa.
    reply: {speak: "Leave me be, Wyn. It is Rosa I would pick. My fields taught me to pull a weed early."}
  - asked: |
      You are Vera. A quiet potter.
      Tell the village why you suspect Wyn.
    reply: {speak: "Wyn only repeats the rest of us. I can hear a cracked pot from across the room."}
  - asked: |
      You are Wyn. A careful clerk.
      Tell the village why you suspect Vera.
    reply: {speak: "I have the sight, and Vera has fangs. Check my sums if you like, they add up."}
  - asked: |
      You are Rosa. A kind healer.
      Tell the village why you suspect Vera.
    reply: {speak: "Wyn names Vera, and I believe it. It is bitter medicine, my dears, but we must swallow it."}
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
  # The embedded model's seats speak from here on. Of several lines they take one, and then add a remark of their own.
  cue_plot: |
    Let's take {name} tonight.
    Tonight I say we eat {name}.
    For tonight, {name}.
  cue_agree: |
    And yes, we take {name} tonight.
    For tonight, {name} it is.
    I'm with you on eating {name}.
  cue_story: |
    Tomorrow we put it on {name}.
    By day, our story is that it's {name}.
  cue_story_agreed: |
    Good, {name} takes the blame.
    We blame {name}, agreed.
  # How the remark begins. These keep it on the speaker, and off what the others did.
  cue_remark: |
    In my trade,
    As we say at work,
    My
    I know
    I can smell
    I'll bet my
    Believe me, a
    I never trust a
    It's as plain as
    This business makes me
  cue_answer: |
    You have the wrong one, {name}.
    {name}, I am no wolf.
    Point at me all you like, {name}, it isn't so.
    Not me, {name}.
    {name} blames me, and is mistaken.
  cue_role: |
    I am the {role}.
    It's time you knew that I am the {role}.
    Hear me out, for I am the {role}.
  cue_seer: |
    I am the seer, and {name} is a wolf.
    I am the seer. I checked {name}, and found a wolf.
    As the seer, I can tell you that {name} is a wolf.
  cue_saw_wolf: "{name} is a wolf too."
  cue_saw_no_wolf: |
    I checked {name}, who is no wolf.
    I looked at {name}, and {name} is innocent.
  cue_cured: I cured {name} of a bite, so {name} is no wolf.
  # Each reason for suspecting {name}. The first is for when there is none.
  cue_accuse: |
    I have no proof, but my guess is {name}.
    There's little to go on, so I'll try {name}.
    It's only a hunch, but I suspect {name}.
    Somebody must be named, and I pick {name}.
  reason_seer_named: |
    {other} claims the seer's gift and calls {name} a wolf, so {name} gets my vote.
    I believe {other}, who says that {name} is a wolf.
    After what {other} claims to have seen, it has to be {name}.
    My vote is for {name}, on the word of {other}.
  reason_named_me: |
    {name} claims to have seen a wolf in me. That is a lie, so I vote {name}.
    A true seer would never call me a wolf, so {name} is a fake.
  reason_two_claim: |
    {name} and {other} can't both be the {role}, and it's {name} I doubt.
    Two claim to be the {role}. I take {other} over {name}.
  reason_another_cleared: |
    {other} has been vouched for, which leaves fewer of us. I suspect {name}.
    With {other} spoken for, I turn to {name}.
  reason_voted_against_me: |
    {name} voted against me on day {day}, and I return the favour.
    On day {day} {name} tried to vote me out, so I suspect {name}.
  reason_voted_against_the_dead: |
    {name} voted against {other} on day {day}, and since then {other} was found dead. I suspect {name}.
    {other} is dead, and who voted against {other} on day {day}? {name} did.
  reason_voted_against_the_cleared: |
    {name} voted against {other} on day {day}, yet {other} has been vouched for. I suspect {name}.
    Why vote against {other} on day {day}, {name}? We're told that {other} is innocent.
  reason_voted_out: |
    {name} helped to vote out {other} on day {day}, and we still have a wolf. I suspect {name}.
    It was {name} who voted against {other} on day {day}, and I did not. I suspect {name}.
  reason_voted_alone: |
    Only {name} voted against {other} on day {day}, so I suspect {name}.
    {name} threw away a vote on {other} on day {day}. I don't trust that.
  reason_accuser_died: |
    {other} accused {name}, and was dead by morning. I suspect {name}.
    Who gains by the death of {other}? {name}, whom {other} had accused.
  reason_accused_me: |
    I am no wolf, {name}, and since you point at me, I suspect you.
    {name} accuses me, and I know that's false. So my vote is for {name}.
    You're wrong about me, {name}, and that makes me wonder about you.
  reason_first_to_accuse: |
    {name} was the first to point a finger today, at {other}. I suspect {name}.
    {name} went straight for {other}, and I don't trust such haste.
  reason_follows: |
    {name} only joined in against {other}, which is how a wolf hides.
    I suspect {name}, for following the crowd against {other}.
  reason_agree: |
    I'm with {other} against {name}.
    {other} suspects {name}, and so do I.
    We must not split our votes, so like {other} I say {name}.
    {name} it is, as {other} says.
  reason_silent: |
    {name} has said nothing today, so I suspect {name}.
    Not a word from {name}, and that gets my vote.
  # What a replay shows of their thinking.
  think_kill: "{name} is the greatest danger to us."
  think_blame: "{name} is the easiest to blame."
  think_cure: "{name} is probably on my side, and we need every vote."
  think_wolf: "{name} is probably a wolf."
  think_chance: I put the chance that {name} is a wolf at {chance}.
  think_unsure: I am not sure enough of anyone.
