"""Finds the participant, starts each condition's seed and model as the flags change them, and compares each turn."""

import itertools
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from game_api.catalogue import ABILITIES
from npcbot.companion.mind import Mind
from npcbot.companion.seed.seed import Seed
from npcbot.content import lookup
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.rooms.file_format import FOLDER
from npcbot.scenes.blueprints import all_shapes
from npcbot.session.loading import game_at, seed_named
from npcbot.session.minds import start_minds
from npcbot.session.settings import Settings
from npcbot.study import enrolment, provenance
from npcbot.study.conditions import Treatment, protocol_named, treatments_of
from npcbot.study.participants import Participant
from npcbot.study.protocol import StudyProtocol
from npcbot.study.recorded_turns import recorded_turns
from npcbot.study.rerun.comparison import Comparison, compare
from npcbot.study.rerun.conversation import Conversation
from npcbot.study.runner import with_the_first_model
from npcbot.study.tables import redactor


@dataclass(frozen=True)
class RerunRequest:
    """What it leaves out is as in the participant's condition."""

    label: str
    protocol: str | None = None
    prompt: str | None = None
    model: str | None = None
    base_url: str | None = None
    no_shortcuts: bool = False


async def rerun(request: RerunRequest, settings: Settings) -> AsyncGenerator[Comparison, None]:
    """It reads a copy of the journal. The participant's label stands in place of their Minecraft name."""
    if not folders.journal_file().exists():
        raise Problem(f"No participant has the label {request.label}. No study has been run here.")
    with store.copy_of(folders.journal_file()) as journal:
        participant = enrolment.find(journal, request.label, request.protocol)
        turns = recorded_turns(participant)
    if "debrief" not in participant.done:
        why = "dropped out" if participant.status == "dropped" else "has not finished. `study run` goes on with them"
        raise Problem(f"{participant.label} {why}. Only a finished participant's lines can be run again.")
    protocol = await in_background(partial(_protocol_of, participant, request))
    runs = {each["condition"]: each["run"] for each in participant.of("run")}
    treatments = {
        condition: await in_background(partial(_treatment, participant, runs[condition], protocol, request, settings))
        for condition in dict.fromkeys(each.condition for each in turns)
    }
    carried = {task: each.carry.get("npc", {}) for task, each in protocol.challenges.items()} if protocol else {}
    redact = redactor(participant.names, participant.label)
    for condition, period in itertools.groupby(turns, lambda each: each.condition):
        treatment = treatments[condition]
        async with start_minds(treatment.settings, treatment.seed) as started:
            (mind,) = started.minds
            notice(_then_and_now(runs[condition], mind, treatment.settings))
            conversation = Conversation(mind, game_at(), all_shapes(game_at()))
            for recorded in period:
                both = await conversation.repeat(recorded, carried.get(recorded.task, {}))
                fields = asdict(compare(recorded, both, {**ABILITIES, **mind.seed.abilities}))
                texts = ("said", "then", "now", "code_then", "code_now", "error_now")
                yield Comparison(**fields | {key: redact(fields[key]) for key in texts})


def _protocol_of(participant: Participant, request: RerunRequest) -> StudyProtocol | None:
    """The journal has the file's name, but not its folder. With --prompt the file is not needed."""
    if request.protocol and Path(request.protocol).expanduser().is_file():
        return protocol_named(request.protocol)
    name = participant.of("run")[-1]["run"]["protocol_files"][0]["name"]
    if found := Path(name) if Path(name).is_file() else lookup.by_name(FOLDER).get(Path(name).stem.lower()):
        return protocol_named(str(found))
    if not request.prompt:
        raise Problem(f"{participant.label}'s protocol, {name}, is not here. Give its path with --protocol.")
    notice(f"{name} is not here, so what the NPC began each task with is not known. --protocol takes its path.")
    return None


def _treatment(
    participant: Participant,
    run: Mapping[str, Any],
    protocol: StudyProtocol | None,
    request: RerunRequest,
    settings: Settings,
) -> Treatment:
    condition = run["condition"]
    own = treatments_of(protocol, settings).get(condition) if protocol else None
    seed = seed_named(request.prompt) if request.prompt else _seed_of(run, own)
    settings = own.settings if own else settings
    changes: dict[str, object] = {"shortcuts": run["shortcuts"] and not request.no_shortcuts}
    if request.base_url:
        changes |= {"base_url": request.base_url, "model": request.model}
    elif request.model:
        changes |= {"model": request.model}
    elif not run["runtime"] and not settings.base_url:
        raise Problem(
            f"`{condition}` used a model service, whose address the journal does not keep. "
            "Give it with --base-url, or name a model with --model."
        )
    treatment = Treatment(seed, settings.model_copy(update=changes))
    return with_the_first_model(participant, {condition: treatment})[condition]


def _seed_of(run: Mapping[str, Any], own: Treatment | None) -> Seed:
    """The sitting may have been given its seed by a flag."""
    name = run["seed_files"][0]["name"]
    if own and own.seed.lineage[0].name == name:
        return own.seed
    with suppress(Problem):
        return seed_named(name)
    raise Problem(f"The seed of `{run['condition']}` was {name}, which is not here. Give its path with --prompt.")


def _then_and_now(run: Mapping[str, Any], mind: Mind, settings: Settings) -> str:
    seed, earlier = mind.seed, run["seed_files"]
    name, old_name = seed.lineage[0].name, earlier[0]["name"]
    is_edited = name == old_name and provenance.own_files_digest(seed) != provenance.own_files_digest(seed, earlier)
    then = f"{old_name} on {run['model']}{'' if run['shortcuts'] else ' without shortcuts'}"
    now = f"{name}{' (changed since)' if is_edited else ''} on {Path(mind.service.model).name}"
    return f"`{run['condition']}` was {then}. Now it is {now}{'' if settings.shortcuts else ' without shortcuts'}."
