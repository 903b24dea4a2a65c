version: 1
title: A brief study
consent: What you type is recorded.
conditions: [{id: only, prompt: wren}]
tasks:
  - {id: word, intro: Say the word., time_limit: "5:00", goals: [{text: Say it., when: {password: plum}}]}
surveys:
  - id: end
    questions: [{id: fun, text: It was fun., scale: [1, 5]}, {id: why, text: "Why?"}]
