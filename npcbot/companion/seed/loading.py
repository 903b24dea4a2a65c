"""Reads a seed's file and those that it extends, and lays each over the last."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game_api.abilities.talk import cannot
from game_api.ability import Ability, script_calling
from game_api.catalogue import ABILITIES, Whitelist
from game_api.knowledge.names import Names
from game_api.parameters import Vocabulary
from game_api.player_memory import key_of
from npcbot.companion.script.check import Rejected, check, starts_with
from npcbot.companion.seed.ability_file import line_of, load_abilities
from npcbot.companion.seed.file_format import SeedFile, mistakes_in_phrases
from npcbot.companion.seed.seed import Example, Seed
from npcbot.content import lookup
from npcbot.content.document import Document, Mistake, Mistakes, suggestion
from npcbot.jobs.examples import abilities_of, examples_for
from npcbot.jobs.file_format import JobDescription
from npcbot.jobs.mistakes import mistakes_in_job
from npcbot.machine.problem import Problem

_SETTINGS = {
    "persona",
    "context_tokens",
    "seed_tokens",
    "grammar",
    "repair",
    "informed",
    "attacks_players",
    "initiative",
}


def load_seed(path: Path, names: Names | None, within: Sequence[Path] = (), as_if: Path | None = None) -> Seed:
    """Raises Mistakes with all that is wrong in the file.

    `within` are the files that extend this one. `as_if` is the file that this one is a draft of.
    Without the game's `names` examples can't be checked, so the seed has only its name, its job and its abilities.
    """
    document = Document(path)
    document.path = as_if or path
    written = document.read_as(SeedFile)
    if written.extends:
        base = _base(document, written.extends, names, within)
    elif missing := [key for key in ("name", "examples") if not getattr(written, key)]:
        raise Mistakes([document.mistake((key,), f"`{key}` is missing.") for key in missing])
    else:
        base = Seed(name=written.name or "")
    base = base.renamed(written.name or base.name)

    files = _ability_files(document, written)
    job = _job(base.job, written)
    of_the_job = {each.name: each for each in abilities_of(job) if each.name not in base.abilities} if job else {}
    added = [*of_the_job.values(), *(each for file in files for each in load_abilities(file))]
    allowed = _whitelist(document, written, {**base.abilities, **{each.name: each for each in added}})
    added = [each for each in added if each.name in allowed]
    if names is None:
        return replace(base, job=job, abilities=allowed)
    vocabulary = Vocabulary(names)
    if mistakes := [
        *_in_examples(document, written, added, vocabulary, allowed),
        *mistakes_in_phrases(document, written),
        *(mistakes_in_job(document, base.name, job, names) if job else ()),
    ]:
        raise Mistakes(mistakes)

    layer = len(base.lineage)
    own = [Example(e.player, e.script, tuple(e.also), e.says, e.result, layer) for e in written.examples]
    own += [Example(line, code.strip(), layer=layer) for each in added for line, code in each.examples.items()]
    own += [Example(*each, layer=layer) for each in examples_for(job)] if job and written.shop else []
    new_voice = "persona" in written.model_fields_set and any(each.says for each in own)
    # A designer's own `fish` or `dance` takes the place of the function or gesture of that name, and of its examples.
    replaced = [rf'\b{each.name}\(|gesture\("{each.name}"' for each in added if base.abilities.get(each.name) != each]
    kept = [each for each in base.examples if not any(re.search(call, each.script) for call in replaced)]
    inherited = [_inherited(each, new_voice, added) for each in kept]
    if base.abilities.keys() - allowed.keys():
        inherited = [each if _runs(each, vocabulary, allowed) else _declined(each) for each in inherited]
    settings = {key: getattr(written, key) for key in _SETTINGS & written.model_fields_set}
    greetings = {"greeting": written.greeting} if written.greeting else {}
    if written.greeting and job and "post_greeting" not in written.phrases:
        greetings["post_greeting"] = written.greeting
    if "context_tokens" in settings and base.budget > Seed("", context_tokens=settings["context_tokens"]).budget:
        # The base's share would leave too little of this context.
        base = replace(base, seed_tokens=None)
    return replace(
        base,
        **settings,
        lore=(*base.lore, *written.lore),
        phrases={**base.phrases, **written.phrases, **greetings},
        job=job,
        examples=_laid_over(inherited, own),
        abilities=allowed,
        lineage=(path, *base.lineage),
        ability_files=(*files, *base.ability_files),
    )


def _base(document: Document, name: str, names: Names | None, within: Sequence[Path]) -> Seed:
    chain = [*within, document.path.resolve()]
    try:
        path = lookup.find_from(document.path, name, "prompts")
    except Problem as problem:
        raise Mistakes([document.mistake(("extends",), str(problem))]) from None
    if path.resolve() in chain:
        raise Mistakes([document.mistake(("extends",), f"This goes round in a circle: {path.name} extends this file.")])
    return load_seed(path, names, chain)


def _job(inherited: JobDescription | None, written: SeedFile) -> JobDescription | None:
    """Each of `post`, `shop` and `quests` takes the place of the inherited one. `spots` add to the inherited."""
    given = {key: value for key in ("post", "shop", "quests") if (value := getattr(written, key))}
    if not (job := inherited or (JobDescription() if given else None)):
        return None
    return replace(job, **given, spots={**job.spots, **written.spots})


def _ability_files(document: Document, written: SeedFile) -> list[Path]:
    files = [document.path.parent / name for name in written.abilities]
    if absent := [(index, file) for index, file in enumerate(files) if not file.is_file()]:
        raise Mistakes([document.mistake(("abilities", index), f"There is no file {file}.") for index, file in absent])
    return files


def _whitelist(document: Document, written: SeedFile, known: Whitelist) -> Whitelist:
    required = {name for name, each in known.items() if each.required}
    mistakes = []
    for key, listed in (("only", written.only or []), ("without", written.without)):
        for index, name in enumerate(listed):
            if name not in known and (key == "only" or name not in ABILITIES):
                fault = f"`{name}` is not in this seed's API.{suggestion(name, known)}"
                mistakes.append(document.mistake((key, index), fault))
            elif key == "without" and name in required:
                mistakes.append(document.mistake((key, index), f"Every character needs `{name}`."))
    if mistakes:
        raise Mistakes(mistakes)
    kept = {*(known if written.only is None else written.only), *required} - set(written.without)
    return {name: ability for name, ability in known.items() if name in kept}


def _in_examples(
    document: Document, written: SeedFile, added: Sequence[Ability], vocabulary: Vocabulary, allowed: Whitelist
) -> Iterator[Mistake]:
    for index, example in enumerate(written.examples):
        try:
            check(example.script, vocabulary, allowed)
        except Rejected as rejected:
            yield document.mistake(("examples", index, "code"), str(rejected), below=rejected.line - 1)
    for ability in added:
        for line, code in ability.examples.items():
            try:
                check(code.strip(), vocabulary, allowed)
            except Rejected as rejected:
                file = Path(ability.function.__code__.co_filename)
                yield Mistake(file, line_of(ability), f'In the example "{line}": {rejected}')


def _inherited(example: Example, new_voice: bool, added: Sequence[Ability]) -> Example:
    if example.says and new_voice:
        return replace(example, mute=True)
    if added and starts_with(example.script, cannot):
        # What a new ability does is no longer to be declined.
        learnt = re.compile("|".join(rf"\b{each.name.split('_')[0]}\b" for each in added))
        if kept := [line for line in example.wordings if not learnt.search(line.lower())]:
            return replace(example, player=kept[0], also=tuple(kept[1:]))
    return example


def _runs(example: Example, vocabulary: Vocabulary, allowed: Whitelist) -> bool:
    try:
        check(example.script, vocabulary, allowed)
    except Rejected:
        return False
    return True


def _declined(example: Example) -> Example:
    return replace(example, script=script_calling(cannot), result=None, mute=True)


def _laid_over(inherited: Sequence[Example], own: Sequence[Example]) -> tuple[Example, ...]:
    """A line that is given again takes its new answer. A new `says` takes the old one's other wordings with it."""
    taken = {key_of(line) for each in own for line in each.wordings}
    spoken = {key_of(each.player) for each in own if each.says}
    kept, passed_on = [], {}
    for example in inherited:
        left = [line for line in example.wordings if key_of(line) not in taken]
        if example.says and key_of(example.player) in spoken:
            passed_on[key_of(example.player)] = left
        elif left:
            kept.append(replace(example, player=left[0], also=tuple(left[1:])))
    return (*kept, *(replace(each, also=(*each.also, *passed_on.pop(key_of(each.player), ()))) for each in own))
