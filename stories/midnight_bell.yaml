# Spoilers from the first fact on. To play it: npcbot mystery midnight_bell
title: The Midnight Bell
setting: >
  At midnight the bell of Harrowmere tolled once. At dawn the reeve, Aldous Finch, lay dead at the foot of the bell
  tower. The village says that he rang it and fell. You have been sent for, and you are not so sure.
scene_file: scenes/harrowmere.yaml

characters:
  - name: Maud
    persona: the innkeeper. Warm, nosy and never out of breath.
    background: She has kept the Wheatsheaf for nineteen years, and is proud of her mutton pie. She has a fat cat.
    outfit: [leather_leggings, bread]
    spots: [inn, well]
    shrugs: ["Now that I haven't heard, love, and I hear most things.", "You've got me there, love."]
  - name: Old Tom
    persona: the shepherd. Slow, deaf when it suits him, and fond of sheep.
    background: He has forty ewes and a dog called Moss, and has never been beyond the next valley.
    outfit: [leather_helmet, leather_boots, stick]
    spots: [fold, well]
    shrugs: ["Eh? Can't say as I know.", "Sheep never mentioned it."]
  - name: Isolde
    persona: the apothecary. Cool, exact and tired.
    background: She learnt her trade in the city. She grows her own herbs, and sells mostly cough syrup.
    outfit: [golden_helmet, glass_bottle]
    carries: {paper: 1}
    shrugs: ["I do not guess.", "I have nothing to say on that."]
  - name: Bram
    persona: the blacksmith. Hot-tempered and blunt.
    background: The forge was his father's. He shoes horses, and would rather make gates.
    outfit: [iron_chestplate, iron_ingot]
    shrugs: ["How should I know?", "Ask someone who cares."]
    denials: I shout at people. I don't kill them.
    reactions:
      quarrel: Maud and her tongue!
      returned: Down the well? My best hammer? I'll wring his neck.
  - name: Wick
    persona: the young lamplighter. Jumpy and eager to please.
    background: He is sixteen, lives with his mother, and lights twelve lamps. He does not like the dark.
    outfit: [chainmail_helmet, lantern]
    spots: [lane, well]
    shrugs: ["I don't know, honest I don't!", "Oh. Um. I couldn't say."]
  - name: Osric
    persona: the parish clerk. Smooth, helpful and a little vain.
    background: He has the best handwriting in the county, and is writing a history of the parish.
    outfit: [golden_boots, leather_chestplate, book]
    shrugs: ["Alas, that is outside my records.", "I only wish that I could help you there."]
    denials: I? I am a man of the pen. I hope that you can prove so ugly a word.
    reactions:
      rope: A sandbag? Boys will play in that tower.
      wet_boots: May a man not take one glass without its being remarked upon?

facts:
  # What everyone is willing to say.
  - id: company
    known_by: Maud
    text: When the bell tolled, Osric and Old Tom were both at my fireside, and had been since eleven.
    question: Who was at the inn when the bell rang?
    also: ["Where were you at midnight?", "Who has an alibi?", "Who were your customers last night?"]
  - id: quarrel
    known_by: Maud
    text: Bram had a roaring row with the reeve yesterday, and swore he would make him pay.
    question: Did the reeve have any enemies?
    also: ["Did anyone argue with Finch?", "Who do you think did it?", "Who would want him dead?"]
  - id: visitor
    known_by: Maud
    text: Isolde has been slipping into the reeve's house every evening, with a little bottle under her shawl.
    question: Did the reeve have any visitors lately?
    also: ["Heard any gossip?", "What do you know about Isolde?"]
  - id: body
    known_by: Old Tom
    text: I found him at dawn, on his back, with his coat soaked through and the ground beneath him dry.
    question: How did the body look when you found it?
    also: ["Who found the reeve?", "What did you find at the tower?"]
    does: go_to("tower")
  - id: rain
    known_by: Old Tom
    text: The rain began at half past ten and was over by eleven. It stayed dry after that.
    question: When did it rain last night?
    also: ["What was the weather like last night?"]
  - id: wound
    known_by: Isolde
    text: He did not fall. He died of one blow to the back of the head, from something heavy with a square edge.
    question: How did the reeve die?
    also: ["Did you examine the body?", "Was it an accident?", "What was the cause of death?"]
  - id: keys
    known_by: Osric
    text: The tower is kept locked. The reeve had one key, and the other hangs in my office.
    question: Who can get into the bell tower?
    also: ["Who has a key?"]
  - id: fall
    known_by: Osric
    text: I was at the inn when we all heard the bell. The poor man must have rung it and lost his footing.
    question: Where were you at midnight?
    also: ["What do you think happened to the reeve?", "Do you have an alibi?"]
  - id: one_toll
    known_by: Wick
    text: The bell gave a single clang, and then something thumped down inside the tower.
    question: What did you hear at midnight?
    also: ["Tell me about the bell."]
  - id: notice
    found: {at: notice, within: 2}
    text: A notice in the reeve's hand says that the bridge fund was to be counted in public at noon today.
    hint: Read the notice by the well.
  - id: rope
    found: {holds: {string: 1}}
    text: In the tower lies a sandbag on a cord. The cord's end is burnt through, and crusted with green wax.
    hint: Search the chest in the bell tower.

  # What comes of asking further.
  - id: unpaid
    known_by: Bram
    requires: quarrel
    text: I forged all the iron for the new bridge and was never paid. The reeve swore that the money had been sent.
    question: Why did you quarrel with the reeve?
    also: ["You threatened him, didn't you?"]
    cover: {text: Me and the reeve got on fine., question: "How did you get on with the reeve?"}
  - id: hammer
    known_by: Bram
    requires: wound
    text: My square hammer is missing, true. I lent it to Wick on Monday to mend a lamp post.
    question: Are any of your hammers missing?
    also: ["He was hit with something heavy and square. Is it one of your tools?"]
  - id: draught
    known_by: Isolde
    requires: visitor
    text: The bottle was a sleeping draught. He had lain awake for a week over something in the accounts.
    question: What was in the bottle that you took to the reeve?
    also: ["Why did you go to his house every evening?", "Did you poison him?"]
    cover: {text: I hardly knew the man., question: "How well did you know the reeve?"}
  - id: time_of_death
    known_by: Isolde
    requires: [body, rain]
    text: Wet above and dry below means that he lay there before the rain. He was dead by half past ten.
    question: His coat was wet but the ground under him was dry. When did he die?
    also: ["What was the time of death?", "Could he have died before midnight?"]
    cover: {text: "At midnight, I suppose, when the bell rang. I have no reason to think otherwise."}
    hint: Isolde could tell you what the wet coat and the dry ground mean.
  - id: fund
    known_by: Osric
    requires: notice
    text: I keep the bridge fund myself. It holds three hundred emeralds, and Bram has been paid in full.
    question: Who looks after the bridge fund?
    also: ["Why was the money to be counted today?", "Was Bram paid?"]
  - id: green_wax
    known_by: Wick
    requires: rope
    text: Green wax is from my clock candles. They burn for exactly two hours, and I made just three.
    question: What kind of candle leaves green wax?
    also: ["I found a burnt cord in the tower."]
  - id: spare_key
    known_by: Old Tom
    requires: keys
    text: The reeve's own key was still on his belt when I got to him, and the tower door was locked.
    question: Did the reeve have his key on him?
    also: ["Was the tower locked?"]

  # What people would rather not say.
  - id: returned
    known_by: Wick
    requires: hammer
    text: I dropped Bram's hammer down the well on Tuesday. Please don't tell him!
    question: What did you do with Bram's hammer?
    cover: {text: "Hammer? I gave that back. I think."}
  - id: sweetheart
    known_by: Bram
    requires: [unpaid, time_of_death]
    text: From nine until eleven I was in Maud's kitchen, asking her to marry me. She is thinking about it.
    question: He died by half past ten. Where were you then?
    cover: {text: "At my forge, all night, by myself.", question: ["Where were you last night?", "Do you have an alibi?"]}
  - id: daughter
    known_by: Isolde
    requires: draught
    text: He was my father, though nobody here knows it. He left me this letter, in case the counting went badly.
    question: Why did you care so much about him?
    also: ["What was he to you?", "Did he confide in you?", "Did he leave you anything?"]
    does: give("paper")
  - id: buyers
    known_by: Wick
    requires: green_wax
    text: Isolde bought two of the clock candles, for her brewing. Osric bought the last one yesterday afternoon.
    question: Who bought your clock candles?
  - id: wet_boots
    known_by: Maud
    requires: time_of_death
    text: Osric came in at eleven with sand on his sleeves, and asked me the time twice. He never drinks here as a rule.
    question: Did anyone behave oddly before midnight?
    also: ["What was Osric like when he arrived?"]
  - id: ledger
    found: {holds: {written_book: 1}}
    requires: fund
    text: Osric's private ledger shows two hundred emeralds moved from the bridge fund to his own purse.
    hint: The clerk keeps his books in the barrel in his office.

  # What settles it.
  - id: letter
    found: {holds: {paper: 1}}
    requires: daughter
    text: The reeve's letter says that he has found the thief, and will meet him at the tower at ten to let him confess.
    hint: Pick up the letter that Isolde gave you.
  - id: two_candles
    known_by: Isolde
    requires: buyers
    text: Both of my clock candles are on that shelf, and have never been lit.
    question: Do you still have the two candles that you bought?
  - id: seen
    known_by: Wick
    requires: [time_of_death, buyers]
    text: Just after ten I saw Osric lock the tower door. He said that he would have me dismissed if I told.
    question: He was dead long before the bell. Did you see anyone at the tower earlier?
    also: ["Who are you afraid of?", "Did you see Osric near the tower?"]
    cover: {text: "I did my round and saw nobody. Nobody at all!", question: "Did you see anyone last night?"}
  - id: lost_candle
    known_by: Osric
    requires: buyers
    text: My candle? I must have mislaid it. Really, one cannot be hanged for a candle.
    question: Where is the clock candle that you bought?
    verbatim: true
  - id: threat
    known_by: Osric
    requires: [ledger, seen]
    text: Twenty years I kept his books, for a shepherd's wage. Say what you like. I was at the inn when the bell rang.
    question: You stole from the fund, and Wick saw you at the tower.
    also: ["I have read your ledger.", "You killed him, didn't you?"]
    cover: {text: "I never went near the tower, and my books are spotless.", question: "Did you go to the tower last night?"}
    verbatim: true

solution: {culprit: Osric, evidence: [ledger, seen]}
endings:
  right: |
    You lay it out by the well. The reeve found two hundred emeralds gone, and gave the thief one night to own up.
    Osric met him at ten, and struck him with the iron corner of the parish cash box.
    Then he hung a sandbag over the bell, lit a two-hour candle under its cord, and went to be seen at the inn.
    But for half an hour of rain, and a frightened lamplighter, it would have worked.
    Osric straightens his cuffs, and asks whether the gaol needs a clerk. The bridge is finished by spring.
  unproven: |
    {accused} spreads his hands. "I was at the inn when the bell rang. Why would I do it, and who saw me?"
    The village murmurs. You need his reason, and a witness.
  wrong: |
    {accused} is taken to the county gaol, and is let go in the autumn for want of proof.
    By then the clerk has left Harrowmere, and the bridge fund with him.
  accusing:
    Bram: |
      It takes four men to hold Bram. Then Maud says, very red, where he spent the evening.
      While the village argues, the clerk's cart rolls quietly out of the gate, low on its springs.
    Isolde: |
      Isolde goes without a word, and misses her father's funeral.
      Osric reads the eulogy. It is very fine, and he leaves for the coast that night with the bridge fund.
