"""`check`: finds every mistake in a file, by line."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from npcbot.companion.mind import REPLY_TOKENS
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.script.sandbox import Limits, sandbox
from npcbot.companion.seed.ability_file import load_abilities
from npcbot.companion.seed.file_format import SeedFile
from npcbot.companion.seed.prompt import seed_messages, shown, tokens_in
from npcbot.companion.seed.retrieval import past_the_budget
from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.content.python_file import run_file
from npcbot.design.cases import load_cases, seed_beside
from npcbot.design.seed_warnings import warnings_for
from npcbot.games.intrigue import evaluation
from npcbot.games.loading import check_game_file, own_game
from npcbot.games.mystery.evaluation import MysteryQuestions, probes_for
from npcbot.games.mystery.loading import confusable
from npcbot.games.mystery.runner import story_named
from npcbot.games.mystery.story import levels_of
from npcbot.machine.problem import Problem
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION
from npcbot.models.embeddings import embedder
from npcbot.rooms.file_format import load_room
from npcbot.scenes.blueprints import load_blueprint
from npcbot.scenes.scene import Place
from npcbot.scenes.staging import ready_to_stage
from npcbot.session.loading import game_at, seed_named, vocabulary
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings, read_settings
from npcbot.study.conditions import protocol_named, treatments_of


@dataclass(frozen=True)
class CheckResult:
    path: Path
    mistakes: list[Mistake]
    summary: str = ""
    warnings: Sequence[Mistake] = ()
    budget: Mapping[str, int] | None = None


async def check_file(name: str) -> CheckResult:
    verdict = await _check_by_kind(name)
    if verdict.path.suffix.lower() in (".yaml", ".yml"):
        with suppress(Problem):
            return replace(verdict, warnings=[*Document(verdict.path).warnings, *verdict.warnings])
    return verdict


async def _check_by_kind(name: str) -> CheckResult:
    path = Path(name)
    try:
        path = lookup.find(name, "blueprints", "prompts", "escape_rooms", "stories")
        if path.suffix.lower() == ".properties":
            world_settings(Settings(), path)
            return CheckResult(path, [], "the world's settings")
        if path.name == "npcbot.yaml":
            read_settings(path)
            return CheckResult(path, [], "settings")
        if path.suffix == ".py" and hasattr(run_file(path), "GAME"):
            return CheckResult(path, [], f"the game {own_game(path).name}")
        if path.suffix == ".py":
            return CheckResult(path, [], ", ".join(each.signature() for each in load_abilities(path)))
        kind = lookup.kind_of(path)
        if kind == "game":
            return CheckResult(path, [], *check_game_file(path))
        if kind == "cases":
            return _check_cases(path)
        if kind == "mystery":
            story = story_named(str(path))
            list(probes_for(story))
            summary = f"a mystery of {len(story.facts)} facts, {max(levels_of(story.file.facts).values())} levels deep"
            return CheckResult(path, [], summary, list(confusable(story, embedder())))
        if kind == "intrigue's questions":
            return CheckResult(
                path, [], f"{len(Document(path).read_as(evaluation.IntrigueQuestions).questions)} questions"
            )
        if kind == "mystery's questions":
            Document(path).read_as(MysteryQuestions)
            return CheckResult(path, [], "a mystery's questions")
        if kind == "scene":
            return _check_place(path)
        if kind == "study":
            protocol = protocol_named(str(path))
            conditions = len(treatments_of(protocol, Settings()))
            return CheckResult(path, [], f"a study of {len(protocol.challenges)} task(s), in {conditions} condition(s)")
        if kind == "room":
            room = load_room(path, game_at())
            return CheckResult(path, [], f"a room, with {len(room.triggers)} triggers and {len(room.goals)} goal(s)")
        if kind == "blueprint":
            size = load_blueprint(path, game_at()).usual
            return CheckResult(path, [], f"a blueprint, {size.width} wide, {size.length} long and {size.height} high")
        return await _check_seed(path)
    except Mistakes as found:
        return CheckResult(path, found.mistakes)
    except Problem as problem:
        return CheckResult(path, [Mistake(path, None, str(problem).removeprefix(f"{path}: "))])


def _check_place(path: Path) -> CheckResult:
    document, game = Document(path), game_at()
    ready_to_stage(document, document.read_as(Place), game, Syntax(VERSION))
    return CheckResult(path, [], "a scene")


def _check_cases(path: Path) -> CheckResult:
    own = seed_beside(path)
    cases = load_cases(path, seed_named(str(own or "robin")), vocabulary()).cases
    return CheckResult(path, [], f"{len(cases)} cases, of {sum(len(case.turns) for case in cases)} lines")


async def _check_seed(path: Path) -> CheckResult:
    seed, document, names = seed_named(str(path)), Document(path), vocabulary()
    written = [(("examples", n, "code"), each.script) for n, each in enumerate(document.read_as(SeedFile).examples)]
    brought = [(("abilities",), code.strip()) for each in seed.abilities.values() for code in each.examples.values()]
    mistakes = []
    async with sandbox(Limits()) as checker:
        for place, script in (*written, *brought):
            try:
                await checker.check_types(check(script, names, seed.abilities))
            except Rejected as rejected:
                mistakes.append(document.mistake(place, str(rejected), rejected.line - 1))
    tokens, in_prompt = tokens_in(seed_messages(seed)), len(shown(seed))
    if tokens + REPLY_TOKENS > seed.context_tokens:
        crowded = f"The seed takes about {tokens} tokens, which leaves no room to talk. Raise `context_tokens`."
        mistakes.append(document.mistake(("context_tokens",), crowded))
    warnings = warnings_for(document, seed, names)
    if not in_prompt:
        crowded = f"No example fits in the seed's {seed.budget} tokens. Raise `seed_tokens`, or shorten the lore."
        warnings.append(document.mistake(("seed_tokens",), crowded))
    budget = {
        "context_tokens": seed.context_tokens,
        "seed_tokens": tokens,
        "examples_in_prompt": in_prompt,
        "examples_retrieved": len(past_the_budget(seed)),
    }
    summary = (
        f"{seed.name}: about {tokens} of {seed.context_tokens} tokens, with {in_prompt} examples in the prompt and "
        f"{budget['examples_retrieved']} more retrieved when they are near"
    )
    return CheckResult(path, mistakes, summary, warnings, budget)
