"""Whether a line is small talk, an inquiry or an accusation, by its likeness to lines of each kind."""

from game_api.player_memory import key_of
from npcbot.english import interview
from npcbot.games.mystery.hearing import mention_of
from npcbot.games.mystery.story import MysteryStory
from npcbot.models.embeddings import Embedder, Vectors

SIGN = 0.13
"""What each sign of an inquiry in a line's words adds to its likeness to one."""
BLAMES = 0.45


def _lines(text: str) -> list[str]:
    return [each.strip() for each in text.split("|")]


_SMALL_TALK = _lines("""
    Hello there. | Good morning. | Good evening. | How are you? | Who are you? | What is your name? | Thank you.
    | Goodbye. | I see. | Nice weather today. | What do you do for a living? | Do you like it here? | Tell me a joke.
    | I like your clothes. | What do you like to eat? | This is a pretty village. | Sorry to bother you.
    | Do you enjoy your work? | Is it a difficult job? | How did you learn your trade? | How is business?
    | Where are you from? | Do you have children? | Are you married? | How old are you? | What are your hobbies?
    | What do you do on your days off? | What can you recommend? | Do you ever get lonely? | Congratulations!
    | What is the best part of the job? | Is it always this busy? | Do you keep animals? | You seem tired.
    | How many years have you worked here? | Ha, that's funny. | What is life like in these parts?
""")
_INQUIRIES = _lines("""
    Where were you at the time? | Who did it? | Whom do you suspect? | Did you see anything? | What happened?
    | Who had a reason to do it? | Was anything missing? | Did the victim have enemies? | Who has a key?
    | Who was there? | What time was that? | Was the door locked? | Who stands to gain? | What was the weapon?
    | Can anyone confirm your story? | Did he owe money? | Who saw him last? | Was anyone acting strangely?
    | How did they get in? | Was it insured? | Are you hiding something? | Were there any traces? | Who knew about it?
""")
_ACCUSATIONS = _lines("""
    You killed him. | You hit him and left him to die. | You are the thief. | You took it and hid it. | You did this.
    | You wanted revenge, so you got rid of her. | You needed the money, so you stole it. | You are lying to me.
    | You set the fire yourself. | You are under arrest. | I know that you are behind this.
""")


class LineKinds:
    def __init__(self, story: MysteryStory, embedder: Embedder) -> None:
        self._story, self._embedder = story, embedder
        self._small_talk, self._accusations = embedder.of_content(_SMALL_TALK), embedder.of_content(_ACCUSATIONS)
        self._inquiries = embedder.of_content([*_INQUIRIES, *(f.question for f in story.file.facts if f.question)])

    def likeness_to_small_talk(self, line: str) -> float:
        return self._nearest(self._small_talk, line)

    def is_small_talk(self, line: str, name: str) -> bool:
        """In doubt it is not, since small talk in answer to an inquiry would be invented testimony."""
        others = (each for each in self._story.cast if each != name)
        names_someone = self._story.is_named_in(line) or any(mention_of(each, key_of(line)) for each in others)
        signs = 2 * names_someone + interview.signs_of_an_inquiry(line)
        is_personal = not signs and interview.is_personal(line)
        return self.likeness_to_small_talk(line) + SIGN * (is_personal - signs) > self._nearest(self._inquiries, line)

    def accuses_the_listener(self, line: str) -> bool:
        if interview.accuses_the_listener(line):
            return True
        least = max(BLAMES, self.likeness_to_small_talk(line))
        return interview.says_what_they_did(line) and self._nearest(self._accusations, line) >= least

    def _nearest(self, lines: Vectors, line: str) -> float:
        return float((lines @ self._embedder.of(line)).max())
