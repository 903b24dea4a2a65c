"""`eval`: scores a seed on its cases, and says what has changed."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from npcbot.companion.seed.seed import Seed
from npcbot.companion.turn import Turn
from npcbot.content import lookup
from npcbot.design import scores
from npcbot.design.cases import Cases, cases_of, load_cases, seed_beside
from npcbot.design.coach import examples_added_to
from npcbot.design.judging import Judge
from npcbot.design.scores import Result
from npcbot.design.try_lines import open_dry_run
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.machine.progress import progress
from npcbot.session.loading import game_at, seed_named, vocabulary
from npcbot.session.settings import Settings


@dataclass(frozen=True)
class Comparison:
    """With neither, a run is compared with the seed's last one."""

    seed: str | None = None
    model: str | None = None


@dataclass(frozen=True)
class Evaluation:
    results: Sequence[Result]
    summary: dict[str, Any]


async def evaluate(
    name: str, settings: Settings, against: Comparison, kinds: Sequence[str], report: Callable[[Result], None]
) -> Evaluation:
    """`name` is a seed, or a file of cases for the seed that the settings give."""
    seed, files = await in_background(lambda: _subject(name, settings))
    other_seed = await in_background(lambda: seed_named(against.seed) if against.seed else seed)
    # No case need cover the lines that were coached, so they are tried beside the cases.
    added = examples_added_to(seed.lineage[0])
    model, results, now = await _run(seed, files, settings, kinds, report, [each["said"] for each in added])
    added = [{**each, "code": code} for each, code in zip(added, now, strict=True)]
    identity = {"seed": str(seed.lineage[0].resolve()), "model": model, "shortcuts_on": settings.shortcuts}
    changes: dict[str, Any] | None
    with store.opened(folders.journal_file()) as journal:
        if against.seed or against.model:
            elsewhere = settings.model_copy(update={"model": against.model or settings.model})
            _, other, _ = await _run(other_seed, files, elsewhere, kinds, lambda _: None)
            changes = scores.changes(results, other, " on ".join(filter(None, [against.seed, against.model])))
        else:
            changes = _since_last(journal, identity, results)
        journal.log("eval", {**identity, "added": added, "results": [asdict(result) for result in results]})
    return Evaluation(results, {**identity, **scores.summary(results), "changes": changes, "added": added})


def lines_in_the_cases_of(name: str, settings: Settings) -> int:
    seed, files = _subject(name, settings)
    return _scored([_cases_for(seed, path, ()) for path in files])


def _scored(every: Sequence[Cases]) -> int:
    return sum(turn.written.expects for cases in every for case in cases.cases for turn in case.turns)


def _subject(name: str, settings: Settings) -> tuple[Seed, list[Path]]:
    path = lookup.find(name, "prompts")
    if "cases" in lookup.top_level_of(path):
        own = None if "prompt" in settings.model_fields_set else seed_beside(path)
        return seed_named(str(own or settings.prompt)), [path]
    seed = seed_named(str(path))
    if not (files := cases_of(seed)):
        raise Problem(
            f"{path} has no cases. Write them in {lookup.cases_beside(path)}, or run: eval CASES --prompt {name}"
        )
    return seed, files


def _cases_for(seed: Seed, path: Path, kinds: Sequence[str]) -> Cases:
    # Cases that were written for another seed expect that one's name.
    renamed = {seed_named(str(own)).name: seed.name} if (own := seed_beside(path)) else {}
    cases = load_cases(path, seed, vocabulary(), renamed)
    return replace(cases, cases=[case for case in cases.cases if not kinds or case.kind in kinds])


async def _run(
    seed: Seed,
    files: Sequence[Path],
    settings: Settings,
    kinds: Sequence[str],
    report: Callable[[Result], None],
    also: Sequence[str] = (),
) -> tuple[str, list[Result], list[str]]:
    """The model, the results, and the script that each line of `also` gave."""
    every = [_cases_for(seed, path, kinds) for path in files]
    total = _scored(every)
    if not total:
        known = dict.fromkeys(case.kind for path in files for case in _cases_for(seed, path, ()).cases)
        raise Problem(f"No case is of the kind {' or '.join(kinds)}. The kinds are: {', '.join(known)}.")
    results: list[Result] = []
    async with open_dry_run(settings, seed) as dry_run:
        with progress(f"Trying {seed.name}", total, lambda count: f"{count:.0f}") as advance:

            def note(result: Result) -> None:
                results.append(result)
                advance(len(results))
                report(result)

            judge = Judge(seed, game_at().names, [words for cases in every for words in cases.out_of_character])
            for cases in every:
                await scores.run_cases(dry_run, judge, cases, note)
        scripts = []
        for line in also:
            dry_run.start_over()
            scripts.append((await dry_run.say(Turn(line))).code)
        return dry_run.mind.service.model, results, scripts


def _since_last(journal: store.Journal, identity: dict[str, Any], results: Sequence[Result]) -> dict[str, Any] | None:
    for event in journal.latest("eval"):
        if identity.items() <= event.data.items():
            changes = scores.changes(results, [Result(**each) for each in event.data["results"]], "the last run")
            if changes["total"]:
                return changes
    return None
