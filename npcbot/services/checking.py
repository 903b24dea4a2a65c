"""`check`: finds every mistake in a file, by line."""

from dataclasses import dataclass
from pathlib import Path

from game_api.parameters import Vocabulary
from npcbot.companion.context import seed_messages
from npcbot.companion.mind import REPLY_TOKENS
from npcbot.companion.sandbox import Limits, sandbox
from npcbot.companion.script import Rejected, check
from npcbot.companion.seed import load_seed
from npcbot.content import library
from npcbot.content.document import Document, Mistake, Mistakes
from npcbot.machine.problem import Problem
from npcbot.models.prompt import as_text
from npcbot.models.tokens import Estimate
from npcbot.scenes.blueprints import load_blueprint
from npcbot.services.knowledge import game_at
from npcbot.services.server_properties import world_settings
from npcbot.services.settings import Settings, read_settings


@dataclass(frozen=True)
class Verdict:
    path: Path
    mistakes: list[Mistake]
    summary: str = ""


async def check_file(name: str) -> Verdict:
    path = Path(name)
    try:
        path = library.by_name("blueprints").get(name) or library.find(name, "prompts")
        if path.suffix == ".properties":
            world_settings(Settings(), path)
            return Verdict(path, [], "the world's settings")
        if path.name == "npcbot.yaml":
            read_settings(path)
            return Verdict(path, [], "settings")
        if "layers" in Document(path).data:
            size = load_blueprint(path, game_at()).usual
            return Verdict(path, [], f"a blueprint, {size.width} wide, {size.length} long and {size.height} high")
        return await _check_seed(path)
    except Mistakes as found:
        return Verdict(path, found.mistakes)
    except Problem as problem:
        return Verdict(path, [Mistake(path, None, str(problem).removeprefix(f"{path}: "))])


async def _check_seed(path: Path) -> Verdict:
    names = game_at().names
    seed = load_seed(path, names)
    document = Document(path)
    mistakes = []
    async with sandbox(Limits()) as checker:
        for index, example in enumerate(seed.examples):
            try:
                await checker.check_types(check(example.script, Vocabulary(names)))
            except Rejected as rejected:
                mistakes.append(document.mistake(("examples", index, "code"), str(rejected), rejected.line - 1))
    tokens = await Estimate().count(as_text(seed_messages(seed)))
    if tokens + REPLY_TOKENS > seed.context_tokens:
        crowded = f"The seed takes about {tokens} tokens, which leaves no room to talk. Raise `context_tokens`."
        mistakes.append(document.mistake(("context_tokens",), crowded))
    summary = f"{seed.name}, {len(seed.examples)} examples, about {tokens} of {seed.context_tokens} tokens"
    return Verdict(path, mistakes, summary)
