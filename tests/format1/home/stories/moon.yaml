game: werewolf
speak_time: 45
wording:
  night: The moon rises on night {day}.
