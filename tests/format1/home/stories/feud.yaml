game: intrigue
title: The Feud
setting: Two farms claim the same cow.
characters:
  - {name: Una, about: A farmer., goal: Keep the cow., script: You found her in your wheat., votes_for: Una}
  - {name: Vik, about: The vet., goal: Get the cow., script: She is yours. You left your gate open., votes_for: Vik}
opening: [{says: The cow chews.}, {by: ai, says: nice day for it}]
acts:
  - {title: The claim, time: 5 min, text: Make your case., clues: {Una: The cow wears a vet's tag.}}
decision:
  question: Who gets the cow?
  endings: {Una: The cow stays., Vik: The cow goes to the clinic.}
  tie: The cow leaves by herself.
posts: [{when: 2 days before, text: "Lost: one cow."}]
director: {silence: 75, left_out: 3 min}
ai:
  character: Vik
  login: vik_77
  persona: You type short, dry lines.
  emergency_lines: feud.txt
  listeners:
    Una:
      goal: Make Una think that the cow is ill.
      stance: You are concerned.
      icebreakers: has she been coughing?
      examples:
        - {player: "is she yours?", says: "no, but i don't like that cough"}
    group:
      goal: Seem neutral.
      stance: You are calm.
      examples: [{player: "what do you think?", says: i only want what is best for the cow}]
