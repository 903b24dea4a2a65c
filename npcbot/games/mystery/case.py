"""The detectives' shared progress, kept in the journal, and the commands that use it."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game_api.player_memory import key_of
from npcbot.content.text_file import composed
from npcbot.games.mystery.hearing import mention_of
from npcbot.games.mystery.memory import PastAnswer, past_answer
from npcbot.games.mystery.story import MysteryStory, levels_of
from npcbot.games.mystery.topics import Matcher, Topic
from npcbot.journal.store import Event, Journal

KIND = "mystery"
SPARE_EVIDENCE = 2
CITES = 0.35
HELP = (
    'Say "notebook" or "hint". "NAME, explain note 2" puts a note of the notebook to someone. '
    'To end the case, say "accuse NAME with 1 2 3", giving the numbers of your evidence.'
)
_ACCUSATION = re.compile(r"(?:i |we )?accuse\b(?! you\b)(.*)")


@dataclass(frozen=True)
class Response:
    lines: Sequence[str]
    ending: str | None = None
    """`right`, `wrong` or `unproven`."""


def _identity(story: MysteryStory) -> dict[str, str]:
    return {"story": story.path.stem.lower(), "title": story.file.title}


def _since_the_last_restart(journal: Journal, story: MysteryStory) -> list[Event]:
    wanted = _identity(story)
    own = (it for it in journal.latest(KIND) if (it.data["story"], composed(it.data["title"])) == (*wanted.values(),))
    return list(itertools.takewhile(lambda event: event.data["event"] != "restarted", own))[::-1]


def found_in(journal: Journal, story: MysteryStory) -> list[str]:
    return [each.data["fact"] for each in _since_the_last_restart(journal, story) if each.data["event"] == "found"]


class Case:
    def __init__(self, story: MysteryStory, matcher: Matcher, journal: Journal) -> None:
        self.story, self._matcher, self._journal = story, matcher, journal
        self.found: list[str] = []
        """In the order of discovery, which gives each its number in the notebook."""
        self.ending: str | None = None
        self._hinted: set[str] = set()
        self.answers: list[PastAnswer] = []
        for event in _since_the_last_restart(journal, story):
            self._apply(event.data["event"], event.data, event.player or "")

    def note(self, event: str, player: str | None = None, **data: object) -> None:
        self._journal.record(KIND, {**_identity(self.story), "event": event, **data}, player)
        self._apply(event, data, player or "")

    def discover(self, facts: Iterable[str], player: str | None = None) -> list[str]:
        """Returns those that are new."""
        new = [name for name in facts if name not in self.found]
        for name in new:
            self.note("found", player, fact=name)
        return new

    def entry(self, name: str) -> str:
        fact = self.story.facts[name]
        source = f"{fact.known_by[0]}: " if fact.known_by else ""
        return f"{self.found.index(name) + 1}. {source}{' '.join(fact.text.split())}"

    def respond(self, line: str, player: str) -> Response | None:
        """None if the line is no command."""
        words = key_of(line)
        if words in ("notebook", "notes", "clues"):
            count = f"Notebook: {len(self.found)} of {len(self.story.facts)} things found."
            return Response([count, *map(self.entry, self.found)])
        if words in ("hint", "help"):
            return Response([self._hint(player) if words == "hint" else HELP])
        accusation = _ACCUSATION.fullmatch(words)
        return self._accuse(accusation[1], line, player) if accusation else None

    def _apply(self, event: str, data: Mapping[str, Any], player: str) -> None:
        fact = data.get("fact")
        if event == "restarted":
            self.found, self.ending, self._hinted, self.answers = [], None, set(), []
        elif event == "found" and fact in self.story.facts and fact not in self.found:  # an author may have cut it
            self.found.append(str(fact))
        elif event == "asked":
            self.answers.append(past_answer(data, player))
        elif event == "accused":
            self.answers.append(PastAnswer(None, player, "", accused=data["accused"]))
            self.ending = self.ending if data["ending"] == "unproven" else data["ending"]

    def _hint(self, player: str) -> str:
        """Towards the solution. Asked again, it is plainer."""
        story, evidence = self.story, self.story.file.solution.evidence
        levels = levels_of(story.file.facts)
        needed = sorted({*story.before(evidence), *evidence} - {*self.found}, key=lambda name: (levels[name], name))
        if not needed:
            return f"You know enough. {HELP}"
        fact, again = story.facts[needed[0]], needed[0] in self._hinted
        self._hinted.add(fact.id)
        self.note("hint", player, about=fact.id)
        if not fact.known_by:
            return fact.hint or "There is something still to be found by looking round."
        if again and fact.question:
            return f'Ask {fact.known_by[0]}: "{fact.question}"'
        return fact.hint or f"{fact.known_by[0]} knows more than you have heard."

    def _accuse(self, words: str, line: str, player: str) -> Response:
        if self.ending:
            return Response(["The case is closed. Start it again with --restart."])
        places = {name: found.start() for name in self.story.cast if (found := mention_of(name, words))}
        if not places:
            return Response([f"Whom do you accuse? There are {', '.join(self.story.cast)}."])
        accused, solution = min(places, key=places.__getitem__), self.story.file.solution
        cited, most = self._cited(line), len(solution.evidence) + SPARE_EVIDENCE
        if not cited or len(cited) > most:
            return Response(
                [f'Give your evidence, up to {most} numbers from the notebook: "accuse {accused} with 1 2".']
            )
        ending = "wrong" if accused != solution.culprit else "right" if cited >= {*solution.evidence} else "unproven"
        self.note("accused", player, accused=accused, evidence=sorted(cited), ending=ending)
        endings = self.story.file.endings
        text = endings.accusing.get(accused, endings.wrong) if ending == "wrong" else getattr(endings, ending)
        return Response(text.replace("{accused}", accused).replace("{culprit}", solution.culprit).splitlines(), ending)

    def _cited(self, line: str) -> set[str]:
        """By number, by id, or in the player's own words. Only what has been found can be cited."""
        numbers = {int(each) for each in re.findall(r"\b[0-9]{1,4}\b", line)}
        if numbers:
            return {name for number, name in enumerate(self.found, 1) if number in numbers}
        cited = set()
        _, *reasons = re.split(r"(?i)[,;:]|\b(?:with|because(?: of)?|and|using|given)\b", line)
        for reason in filter(key_of, reasons):
            named = {name for name in self.found if f" {key_of(name)} " in f" {key_of(reason)} "}
            likeness = {
                name: self._matcher.likeness(reason, Topic("", self.story.facts[name].text, ())) for name in self.found
            }
            cited |= named or {name for name, score in likeness.items() if score == max(likeness.values()) > CITES}
        return cited
