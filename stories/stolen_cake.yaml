# A five-minute mystery, to copy from. With no scene, the cast stands on a village green.
title: The Prize Cake
setting: The prize cake vanished from the fair's tent at noon, ten minutes before the judging.

characters:
  - {name: Petra, persona: the judge. Stern and precise.}
  - {name: Little Ned, persona: a farm boy. Cheeky.}
  - name: Hob
    persona: last year's winner. Pompous.
    carries: {cake: 1}
    shrugs: ["I really couldn't say."]    # for a question that he has no fact for

facts:
  - id: flour
    known_by: Petra
    text: There were floury footprints in the tent, and far too big for a child.
    question: Did the thief leave any traces?    # the leading question, which `eval` asks
    also: ["What did you find in the tent?"]     # other ways that players may put it
  - id: crumbs
    known_by: Petra
    text: Little Ned had crumbs all down his shirt at noon.
    question: Whom do you suspect?
  - id: bun
    known_by: Little Ned
    requires: crumbs                             # locked until that is in the notebook
    text: The crumbs were from a bun. Hob gave it to me to go and watch the pig race.
    question: Why were there crumbs on your shirt?
  - id: confession
    known_by: Hob
    requires: [flour, bun]
    text: Very well! It was better than mine, and I could not bear it. Here, take the wretched thing.
    question: Why did you give Ned a bun to leave the tent?
    cover:                                       # what he says until he is confronted
      text: I was polishing my trophy all morning.
      question: Where were you at noon?
    verbatim: true                               # spoken word for word
    does: give("cake")

solution: {culprit: Hob, evidence: [bun, confession]}
endings:
  right: Hob is made to carry the cake back himself. It wins.
  wrong: "{accused} is sent home from the fair, and Hob wins for the second year running."
