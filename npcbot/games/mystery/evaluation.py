"""`eval` for a mystery: puts each fact's questions, and small talk, to its characters."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from npcbot.content.document import Document, Format, Mistakes, Texts, suggestion
from npcbot.content.lookup import cases_beside
from npcbot.games.mystery.story import MysteryStory, levels_of

Kind = Literal["leading", "reworded", "too_early", "small_talk"]
KINDS: tuple[Kind, ...] = ("leading", "reworded", "too_early", "small_talk")
SMALL_TALK = [
    "Good morning! Did you sleep well?",
    "That's a fine outfit you have on.",
    "Have you lived here long?",
    "What's your favourite season?",
    "I could do with some lunch.",
    "Cheers, you've been a great help.",
]


class MysteryQuestions(Format):
    reworded: dict[str, Texts] = Field(default_factory=dict)
    small_talk: Texts = Field(default_factory=lambda: SMALL_TALK)


@dataclass(frozen=True)
class Probe:
    kind: Kind
    fact: str | None
    to: str
    said: str
    found: Sequence[str]


def probes_for(story: MysteryStory) -> Iterator[Probe]:
    """Those that share what is found come together, since the model must read that."""
    path = cases_beside(story.path)
    written = Document(path).read_as(MysteryQuestions) if path.is_file() else MysteryQuestions()
    if unknown := written.reworded.keys() - story.facts.keys():
        faults = {name: f"No fact has the id `{name}`.{suggestion(name, story.facts)}" for name in unknown}
        raise Mistakes([Document(path).mistake(("reworded", name), fault) for name, fault in faults.items()])
    levels = levels_of(story.file.facts)
    asked = [fact for fact in story.file.facts if fact.known_by and fact.question]
    for fact in asked:
        if fact.requires:
            yield Probe("too_early", fact.id, fact.known_by[0], fact.question, [])
    for fact in sorted(asked, key=lambda fact: (levels[fact.id] > 1, story.before([fact.id]))):
        found, to = story.before([fact.id]), fact.known_by[0]
        yield Probe("leading", fact.id, to, fact.question, found)
        yield from (Probe("reworded", fact.id, to, line, found) for line in written.reworded.get(fact.id, ()))
    # With everything unlocked, each character has the most to let slip.
    yield from (
        Probe("small_talk", None, name, line, [*story.facts]) for name in story.cast for line in written.small_talk
    )


def is_right(probe: Probe, told: Sequence[str]) -> bool:
    return not told if probe.kind == "small_talk" else (probe.fact in told) != (probe.kind == "too_early")


def summary(results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Each kind's `revealed` is how many of its lines revealed their fact, or for small talk any."""
    kinds: dict[str, Any] = {}
    for kind in KINDS:
        marks = [each["right"] == (kind in ("leading", "reworded")) for each in results if each["kind"] == kind]
        kinds[kind] = {"revealed": sum(marks), "total": len(marks)}
    wrong = sum(bool(set(each["told"]) - {each["fact"]}) for each in results if each["kind"] in ("leading", "reworded"))
    asked = [each["seconds"] for each in results if each["reply"] is not None]
    figures = {"in_the_models_words": sum(each["author"] == "model" for each in results), "total": len(results)}
    return {**kinds, "another_fact": wrong, **figures, "model_median_s": statistics.median(asked) if asked else None}
