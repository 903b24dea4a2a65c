# A mystery. A character can tell a fact only once all that it `requires` has been found.
version: 1
title: The Silent Bell
setting: The school bell lost its clapper in the night.
characters:
  - {name: Miss Ash, persona: the teacher. Strict and observant.}
  - {name: Jory, persona: the smith's apprentice. Always yawning.}
facts:
  - id: soot
    known_by: Miss Ash
    text: There were sooty handprints all the way up the ladder.
    question: Did the thief leave any marks?
  - id: sleep
    known_by: Jory
    requires: soot
    text: It woke me at six every morning, so I climbed up and took the clapper.
    question: Why are your sooty handprints on the ladder?
    cover: {text: I was in bed all night., question: "Where were you last night?"}
solution: {culprit: Jory, evidence: [soot, sleep]}
