"""What a character that the model stands in for may say, what it would trade, and what it hides."""

from dataclasses import dataclass, field

from npcbot.companion.hearing import mentions
from npcbot.english import role_script
from npcbot.games.intrigue.story import IntrigueStory
from npcbot.models.embeddings import Embedder

TOUCHES = 0.42
"""The likeness from which words are about a secret."""


@dataclass(frozen=True)
class Knowledge:
    goal: str
    plain: list[str] = field(default_factory=list)
    """What it would tell anyone."""
    news: list[str] = field(default_factory=list)
    """What it has seen of others, and its clues. These are for whispers."""
    secrets: list[str] = field(default_factory=list)
    """The embedded model says whatever it reads, so it is never shown these."""

    def is_hiding(self, subject: str, embedder: Embedder) -> bool:
        """Whether a secret bears on it more than anything that may be said."""
        asked = embedder.of(subject)
        secret, sayable = (
            max((float(embedder.of(each) @ asked) for each in texts), default=0)
            for texts in (self.secrets, [*self.plain, *self.news])
        )
        return secret >= max(TOUCHES, sayable)


def clues_for(story: IntrigueStory, name: str, act: int) -> list[str]:
    return [each.clues[name] for each in story.file.acts[:act] if name in each.clues]


def knowledge_of(story: IntrigueStory, name: str, act: int, embedder: Embedder) -> Knowledge:
    own, clues = story.cast[name], clues_for(story, name, act)
    if not story.is_in_english:
        return Knowledge(own.goal, [own.script, *clues])
    known = Knowledge(" ".join(filter(None, map(role_script.open_part, role_script.sentences_of(own.goal)))))
    follows_a_secret = False
    for sentence in role_script.sentences_of(own.script):
        is_of_others = any(mentions(sentence, each) for each in story.cast if each != name)
        told = sentence if is_of_others and role_script.is_a_dealing(sentence) else role_script.open_part(sentence)
        told = "" if follows_a_secret and role_script.leans_on_the_last(sentence) else told
        is_an_aside = follows_a_secret and not (mentions(sentence, "you") or mentions(sentence, "your"))
        follows_a_secret = not told
        if told != sentence:
            known.secrets.append(sentence)
        if told:
            is_news = is_of_others or is_an_aside or role_script.tells_of_noticing(told)
            (known.news if is_news else known.plain).append(told)
    for clue in clues:
        is_secret = role_script.is_private(clue) or Knowledge("", secrets=known.secrets).is_hiding(clue, embedder)
        (known.secrets if is_secret and not role_script.tells_of_noticing(clue) else known.news).append(clue)
    return known
