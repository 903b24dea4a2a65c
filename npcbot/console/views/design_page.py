"""The designer's page: one file's text, mistakes, scores and bad turns."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from npcbot.console import content_index
from npcbot.console.design_tools import SCORED, DesignTools
from npcbot.content import lookup
from npcbot.content.document import Mistake
from npcbot.design.bad_turns import bad_turns, intrigue_replies
from npcbot.design.checkers import CheckResult
from npcbot.design.eval_story import STORY_EVAL
from npcbot.design.new import STARTERS
from npcbot.games.mystery.case import found_in
from npcbot.games.mystery.graph import drawn
from npcbot.games.mystery.runner import story_named
from npcbot.games.mystery.story import MysteryStory
from npcbot.journal.store import Journal
from npcbot.machine import folders
from npcbot.machine.children import in_background

TROUBLES_SHOWN = 12
EDITED = ("prompts", "escape_rooms", "stories")
Results = Sequence[Mapping[str, Any]]


async def designing(name: str | None, tools: DesignTools, journal: Journal) -> dict[str, Any]:
    file = content_index.find(name or "prompts/robin")
    verdict, scorings = await tools.verdict(file.path), _last_scorings(file, journal)
    runs = [each["results"] for each in scorings]
    is_scored_now = tools.scoring.file == file.id
    find = {"seed": bad_turns, "intrigue": intrigue_replies}.get(file.kind)
    return {
        "files": [
            {"id": each.id, "kind": each.kind, "shipped": lookup.is_shipped(each.path)}
            for each in content_index.listed()
        ],
        "home": str(folders.home()),
        "file": {"id": file.id, "kind": file.kind, "path": str(file.path), "shipped": lookup.is_shipped(file.path)},
        "summary": verdict.summary,
        **remarks_on(verdict, file.path),
        "stamp": str(content_index.stamp_of(file.path)),
        "starters": [name for name, (folder, _) in STARTERS.items() if folder in EDITED],
        "is_trying": tools.is_trying,
        "tried": [each for each in tools.tried if each["file"] == file.id],
        "can_be_scored": file.kind in SCORED,
        "scoring": {"done": len(tools.scoring.results), "total": tools.scoring.total}
        if is_scored_now and tools.scoring_job.is_running
        else None,
        "scoring_trouble": tools.scoring_job.trouble if is_scored_now else "",
        "score": {**_score(runs), "added": scorings[0].get("added", [])} if runs else None,
        "troubles": [asdict(each) for each in itertools.islice(find(journal), TROUBLES_SHOWN)] if find else None,
        "graph": await _graph(file.path, runs, journal) if file.kind == "mystery" and not verdict.mistakes else None,
    }


def remarks_on(verdict: CheckResult, path: Path) -> dict[str, Any]:
    """`is_here` is false for one in a file that this one names."""

    def remark(each: Mistake) -> dict[str, Any]:
        is_here = each.path.resolve() == path.resolve()
        return {"file": each.path.name, "line": each.line, "message": each.message, "is_here": is_here}

    return {"mistakes": list(map(remark, verdict.mistakes)), "warnings": list(map(remark, verdict.warnings))}


def _last_scorings(file: content_index.ContentFile, journal: Journal) -> list[Mapping[str, Any]]:
    """Two at most, newest first. By name, since coaching gives a shipped file a twin among the user's."""
    kind, key = ("eval", "seed") if file.kind == "seed" else (STORY_EVAL, "story")
    recent = itertools.islice(journal.latest(kind), 20)
    return list(itertools.islice((e.data for e in recent if Path(e.data[key]).name == file.path.name), 2))


def _score(runs: Sequence[Results]) -> dict[str, Any]:
    def key(result: Mapping[str, Any]) -> object:
        return tuple(result.get(name) for name in ("key", "kind", "fact", "to", "said"))

    def row(result: Mapping[str, Any]) -> dict[str, Any]:
        answers = "\n".join(f"to {name}: {text}" for name, text in result.get("answers", {}).items())
        gave = result.get("code") or result.get("speech") or answers
        return {"said": result["said"], "gave": gave, "expected": result.get("expected") or result.get("fact") or ""}

    now, before = runs[0], {key(each): each["right"] for run in runs[1:] for each in run}
    return {
        "right": sum(each["right"] for each in now),
        "total": len(now),
        "before": {"right": sum(each["right"] for each in runs[1]), "total": len(runs[1])} if runs[1:] else None,
        "fixed": [row(each) for each in now if each["right"] and before.get(key(each)) is False],
        "broken": [row(each) for each in now if not each["right"] and before.get(key(each))],
        "missed": [row(each) for each in now if not each["right"] and not before.get(key(each))],
    }


@lru_cache(maxsize=2)
def _story(path: Path, stamps: object) -> MysteryStory:
    return story_named(str(path))


async def _graph(path: Path, runs: Sequence[Results], journal: Journal) -> str:
    story = await in_background(partial(_story, path, tuple(content_index.stamps())))
    asked = [each for run in runs[:1] for each in run if each["fact"]]
    right, total = Counter(each["fact"] for each in asked if each["right"]), Counter(each["fact"] for each in asked)
    return drawn(story, found_in(journal, story), {name: (right[name], count) for name, count in total.items()})
