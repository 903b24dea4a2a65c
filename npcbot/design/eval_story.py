"""`eval` for a mystery and for an intrigue."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from npcbot.games.intrigue.evaluation import questions_for, tried
from npcbot.games.intrigue.guided_prompt import opening_of
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.story import IntrigueStory
from npcbot.games.mystery import evaluation
from npcbot.games.mystery.runner import questioning_for
from npcbot.games.mystery.story import MysteryStory
from npcbot.games.table.start_model import start_table_model
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.models.embeddings import embedder
from npcbot.session.settings import Settings

STORY_EVAL = "story_eval"


async def try_story(
    story: MysteryStory, settings: Settings, kinds: Sequence[str], report: Callable[[dict[str, Any]], None]
) -> dict[str, Any]:
    if unknown := set(kinds) - set(evaluation.KINDS):
        raise Problem(
            f"A mystery has no questions of the kind {min(unknown)}. The kinds are: {', '.join(evaluation.KINDS)}."
        )
    probes = [probe for probe in evaluation.probes_for(story) if not kinds or probe.kind in kinds]
    results = []
    async with questioning_for(story, settings) as (questioning, _):
        for probe in probes:
            answer = await questioning.ask(probe.to, probe.said, probe.found)
            asked = {key: value for key, value in asdict(probe).items() if key != "found"}
            results.append({**asdict(answer), **asked, "right": evaluation.is_right(probe, answer.told)})
            report(results[-1])
    _keep(story.path, results)
    return {"story": str(story.path), **evaluation.summary(results)}


async def try_intrigue(
    story: IntrigueStory, settings: Settings, report: Callable[[dict[str, Any]], None]
) -> dict[str, Any]:
    questions, results = questions_for(story), []
    async with start_table_model(Intrigue(story).game, settings, chat=opening_of(story)) as (table_model, _):
        async for pair in tried(story, questions, table_model, await in_background(embedder)):
            results.append(asdict(pair))
            report(results[-1])
    _keep(story.path, results)
    return {"story": str(story.path), "right": sum(each["right"] for each in results), "total": len(questions)}


def _keep(story: Path, results: Sequence[dict[str, Any]]) -> None:
    with store.opened(folders.journal_file()) as journal:
        journal.log(STORY_EVAL, {"story": str(story.resolve()), "results": results})
