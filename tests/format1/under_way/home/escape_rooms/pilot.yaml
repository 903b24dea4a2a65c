title: Pilot
consent: We record your chat.
design: within
conditions: [{id: usual}, {id: renamed, prompt: moss}]
tasks: [{id: cellar, room: cellar}]
surveys:
  - {id: last, questions: [{id: why, text: "Anything else?"}]}
