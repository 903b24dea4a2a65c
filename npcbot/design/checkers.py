"""What `check` does for each kind of content. Each function returns its result, or raises Mistakes or Problem."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game_api.catalogue import PHRASES
from game_api.knowledge.amounts import listed
from npcbot.companion.handbook_file import read_facts
from npcbot.companion.mind import REPLY_TOKENS
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.script.sandbox import Limits, sandbox
from npcbot.companion.seed.ability_file import load_abilities
from npcbot.companion.seed.file_format import SeedFile
from npcbot.companion.seed.prompt import seed_messages, shown, tokens_in
from npcbot.companion.seed.retrieval import past_the_budget
from npcbot.companion.translations import read_phrasebook
from npcbot.content.document import Document, Mistake
from npcbot.content.python_file import run_file
from npcbot.design.cases import load_cases, seed_beside
from npcbot.design.seed_warnings import warnings_for
from npcbot.games.intrigue.evaluation import IntrigueQuestions
from npcbot.games.loading import check_game_file, own_game
from npcbot.games.mystery.evaluation import MysteryQuestions, probes_for
from npcbot.games.mystery.loading import confusable
from npcbot.games.mystery.runner import story_named
from npcbot.games.mystery.story import levels_of
from npcbot.jobs.file_format import JobDescription
from npcbot.minecraft.syntax import Syntax
from npcbot.minecraft.world import VERSION
from npcbot.models.embeddings import embedder
from npcbot.play.village import load_village
from npcbot.rooms.file_format import load_room
from npcbot.scenes.blueprints import load_blueprint
from npcbot.scenes.scene import Place
from npcbot.scenes.signs import sign_warnings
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


async def check_properties(path: Path) -> CheckResult:
    world_settings(Settings(), path)
    return CheckResult(path, [], "the world's settings")


async def check_settings(path: Path) -> CheckResult:
    read_settings(path)
    return CheckResult(path, [], "settings")


async def check_python(path: Path) -> CheckResult:
    """A game's own file, or a file of abilities."""
    if hasattr(run_file(path), "GAME"):
        return CheckResult(path, [], f"the game {own_game(path).name}")
    return CheckResult(path, [], ", ".join(each.signature() for each in load_abilities(path)))


async def check_game(path: Path) -> CheckResult:
    return CheckResult(path, [], *check_game_file(path))


async def check_mystery(path: Path) -> CheckResult:
    story = story_named(str(path))
    list(probes_for(story))
    summary = f"a mystery of {len(story.facts)} facts, {max(levels_of(story.file.facts).values())} levels deep"
    return CheckResult(path, [], summary, list(confusable(story, embedder())))


async def check_intrigue_questions(path: Path) -> CheckResult:
    return CheckResult(path, [], f"{len(Document(path).read_as(IntrigueQuestions).questions)} questions")


async def check_mystery_questions(path: Path) -> CheckResult:
    Document(path).read_as(MysteryQuestions)
    return CheckResult(path, [], "a mystery's questions")


async def check_study(path: Path) -> CheckResult:
    protocol = protocol_named(str(path))
    conditions = len(treatments_of(protocol, Settings()))
    return CheckResult(path, [], f"a study of {len(protocol.challenges)} task(s), in {conditions} condition(s)")


async def check_room(path: Path) -> CheckResult:
    room = load_room(path, game_at())
    summary = f"a room, with {len(room.triggers)} trigger(s) and {len(room.goals)} goal(s)"
    return CheckResult(path, [], summary, sign_warnings(Document(path), room))


async def check_village(path: Path) -> CheckResult:
    village = load_village(path, game_at())
    summary = f"a village, with {listed(seed.name for seed in village.seeds)}"
    return CheckResult(path, [], summary, sign_warnings(Document(path), village.file))


async def check_handbook(path: Path) -> CheckResult:
    return CheckResult(path, [], f"a handbook of {len(read_facts(path))} fact(s)")


async def check_phrasebook(path: Path) -> CheckResult:
    book = read_phrasebook(path)
    return CheckResult(path, [], f"a phrasebook in {book.language}, with {len(book.phrases)} of {len(PHRASES)} lines")


async def check_blueprint(path: Path) -> CheckResult:
    size = load_blueprint(path, game_at()).usual
    return CheckResult(path, [], f"a blueprint, {size.width} wide, {size.length} long and {size.height} high")


async def check_scene(path: Path) -> CheckResult:
    document, game = Document(path), game_at()
    place = ready_to_stage(document, document.read_as(Place), game, Syntax(VERSION))
    return CheckResult(path, [], "a scene", sign_warnings(document, place))


async def check_cases(path: Path) -> CheckResult:
    own = seed_beside(path)
    cases = load_cases(path, seed_named(str(own or "robin")), vocabulary()).cases
    return CheckResult(path, [], f"{len(cases)} cases, of {sum(len(case.turns) for case in cases)} lines")


def _job_in_words(job: JobDescription) -> str:
    parts = ["a post"]
    parts += [f"a shop of {len({*job.shop.sells, *job.shop.buys})} ware(s)"] if job.shop else []
    parts += [f"the quest `{quest.id}`{', which needs RCON' if quest.needs_rcon else ''}" for quest in job.quests]
    return f"It has {'; '.join(parts)}"


async def check_seed(path: Path) -> CheckResult:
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
    summary += f". {_job_in_words(seed.job)}" if seed.job else ""
    return CheckResult(path, mistakes, summary, warnings, budget)
