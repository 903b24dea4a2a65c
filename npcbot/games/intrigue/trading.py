"""How a character that the model stands in for trades what it knows in whispers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from npcbot.companion.hearing import mentions
from npcbot.english import bargaining
from npcbot.english.role_script import in_the_first_person
from npcbot.games.intrigue.prompt import Prompter, channel_of
from npcbot.games.table.events import TableEvent

OFFERS = (
    "I know something{about}. Tell me something that you know, and I'll tell you in return.",
    "Shall we trade news? I have some{about}.",
    "I've noticed something{about}. It's yours, in exchange for something of yours.",
    "Let's swap what we know. There's a thing{about} that you should hear.",
)
_AN_OFFER = re.compile("|".join(re.escape(each).replace(re.escape("{about}"), ".*") for each in OFFERS))
NOTHING_LEFT = "I've nothing more that I can trade. I'd still like to hear what you know."


@dataclass(frozen=True)
class Trader:
    """With one listener. All that it needs to remember is in their whispers."""

    prompter: Prompter
    listener: str
    earlier: Sequence[TableEvent]
    act: int

    @property
    def _whispers(self) -> list[TableEvent]:
        return [each for each in self.earlier if channel_of(each, self.prompter.me) == self.listener]

    @property
    def _untold(self) -> list[str]:
        """Nothing about the listener, who knows that."""
        said = " ".join(each.text for each in self._whispers)
        news = map(in_the_first_person, self.prompter.knowledge(self.act).news)
        return [each for each in news if each not in said and not mentions(each, self.listener)]

    def offer(self) -> str | None:
        if not self._untold or any(_AN_OFFER.fullmatch(each.text) for each in self._whispers):
            return None
        others = (name for name in self.prompter.story.cast if name != self.prompter.me)
        about = next((name for name in others if mentions(self._untold[0], name)), None)
        wording = OFFERS[list(self.prompter.story.cast).index(self.prompter.me) % len(OFFERS)]
        return wording.format(about=f" about {about}" if about else "")

    def answer(self, heard: str) -> str | None:
        """None if the line is no part of a trade."""
        last = next((each.text for each in reversed(self._whispers) if each.seat == self.prompter.me), "")
        if _AN_OFFER.fullmatch(last):
            if bargaining.refuses(heard) or heard == NOTHING_LEFT:
                return "As you like. The offer stands."
            if len(heard.split()) > 4 and not heard.endswith("?"):
                return self._telling("Thank you. Here is mine. {}", heard)
            if len(heard.split()) <= 4 or bargaining.claims_their_half(heard):
                return self._telling("I'll go first. {} Now you.", heard)
        if bargaining.offers_a_trade(heard):
            return self._telling("Deal. {} Now tell me yours.", heard)
        return self._telling("Fair is fair. {}", heard) if bargaining.claims_their_half(heard) else None

    def _telling(self, frame: str, heard: str) -> str:
        embedder = self.prompter.embedder
        asked = embedder.of(heard)
        best = max(self._untold, key=lambda each: float(embedder.of(each) @ asked), default=None)
        return frame.format(best) if best else NOTHING_LEFT
