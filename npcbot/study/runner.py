"""`study run`: finds where a participant stands, and refuses what would spoil their data."""

import shutil
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from functools import partial

from game_api.body import Position
from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.world import WorldSettings
from npcbot.models import hub
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings
from npcbot.study import provenance
from npcbot.study.allocation import order_at
from npcbot.study.conditions import Treatment, protocol_named, treatments_of
from npcbot.study.enrolment import alone_with, place_held
from npcbot.study.facilitator import ScriptedParticipant
from npcbot.study.lab_world import LabWorld, lab_world
from npcbot.study.participants import Participant, participant_in, scope_of
from npcbot.study.protocol import StudyProtocol, StudyStep
from npcbot.study.sitting import Sitting
from npcbot.study.sitting_runner import SittingRunner, StudyRequest, StudyTerminal
from npcbot.study.tables import TERMINAL_NAME

# An enrolment that names no default model is from when it was this one.
FIRST_DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


async def run_study(request: StudyRequest, settings: Settings, terminal: StudyTerminal) -> bool:
    """Returns false if a dry run could not do every task."""
    protocol = await in_background(partial(protocol_named, request.protocol))
    treatments = await in_background(partial(treatments_of, protocol, settings))
    scope = scope_of(protocol.id, request.label)
    scope = f"dry-runs/{uuid.uuid4().hex}" if request.dry_run else scope
    _refuse_mixed_flags(request)
    if (settings.server or settings.lan) and not request.server:
        notice("A study is run in the embedded world, which is new for each participant. The other server is not used.")
    async with AsyncExitStack() as stack:
        lab = None
        if request.server is not None:
            lab = await stack.enter_async_context(lab_world(request.server, protocol, settings))
        everything = stack.enter_context(store.opened(folders.journal_file()))
        journal = everything.within(scope)
        stack.enter_context(_folder_of(journal, request))
        if known := participant_in(journal):
            _refuse_another_world(known, lab)
            place, order = known.enrolment["place"], known.enrolment["order"]
            request = replace(request, label=known.label, player=request.player or _own_name(known))
            treatments = with_the_first_model(known, treatments)
        elif request.dry_run:
            place, order = (
                request.place or 1,
                order_at(protocol.file, request.place) if request.place else [*treatments],
            )
        else:
            place = stack.enter_context(place_held(everything, protocol, request.place))
            order = order_at(protocol.file, place)
            (folders.world(scope) / "world.json").unlink(missing_ok=True)
        prints = {
            each: await in_background(partial(provenance.fingerprint, treatments[each]))
            for each in order
            if each in treatments
        }
        steps = protocol.steps(order)
        if known:
            _refuse_a_changed_resume(known, steps, prints, treatments)
        npcs = list(dict.fromkeys(treatments[each].seed.name for each in order))
        _refuse_a_bad_name(request, npcs)
        if lab:
            await lab.ask([request.player or TERMINAL_NAME, *npcs], _start_for(request, known), terminal.confirm)
        identity = known.enrolment["uuid"] if known else uuid.uuid4().hex
        journal.recording = known is not None
        enrolment = {
            "protocol": protocol.id,
            "label": request.label,
            "uuid": identity,
            "dry_run": request.dry_run,
            "default_model": hub.DEFAULT_MODEL,
            "own_files": {each: provenance.own_files_digest(treatments[each].seed) for each in prints},
            **({"server": lab.identity(identity)} if lab else {}),
        }
        enrolment |= {"place": place, "order": order, "steps": [step.key for step in steps], "fingerprints": prints}
        facilitator = ScriptedParticipant(protocol, terminal.facilitator) if request.dry_run else terminal.facilitator
        sitting = Sitting(protocol, steps, journal, facilitator, request.player or TERMINAL_NAME)
        stack.callback(sitting.inbox.close)
        terminal.on_sitting(sitting)
        who = f"{request.label} (a dry run)" if request.dry_run else request.label
        notice(f"{who} has place {place}: {', then '.join(order)}.")
        runner = SittingRunner(request, sitting, terminal, enrolment, prints)
        await runner.open(stack, lab or _world_for(request, protocol, settings, scope, treatments, known is None))
        return await runner.conduct([step for step in steps if not known or step.key not in known.done], treatments)


@contextmanager
def _folder_of(journal: store.Journal, request: StudyRequest) -> Iterator[None]:
    """It is kept only for someone who has consented."""
    scope = journal.scope or ""
    is_ours = False
    try:
        with alone_with(scope, request.label), folders.logs_in(folders.world(scope) / "logs"):
            is_ours = True
            yield
    finally:
        # Once the lock in it is let go, since Windows deletes no open file.
        if is_ours and (request.dry_run or not participant_in(journal)):
            shutil.rmtree(folders.world(scope), ignore_errors=True)


def _own_name(participant: Participant) -> str | None:
    last = (each["player"] for each in participant.of("sitting")[-1:] if not each.get("on_the_terminals_account"))
    return next((name for name in last if name != TERMINAL_NAME), None)


def _start_for(request: StudyRequest, known: Participant | None) -> Position | None:
    """A participant's tasks begin in the same place at every sitting, unless the facilitator moves it."""
    earlier = (each["run"]["world"]["start"] for each in reversed(known.of("run"))) if known else iter(())
    start = request.start or next(earlier, None)
    return Position(*start) if start else None


def _refuse_mixed_flags(request: StudyRequest) -> None:
    if request.server and request.host:
        raise Problem("--host is for the embedded world. With --server, the participant joins that server.")
    if request.start and not request.server:
        raise Problem("--start is a place in your own world, so it needs --server.")


def _refuse_another_world(known: Participant, lab: LabWorld | None) -> None:
    began = known.enrolment.get("server")
    if known.status != "unfinished" or began == (lab.identity(known.enrolment["uuid"]) if lab else None):
        return
    if not began:
        cause = "began in the embedded world. Leave out --server"
    elif lab:
        cause = "began in another world: this server's address or seed differs. Give --server as it was then"
    else:
        cause = "began on an outside server. Give --server as it was then"
    raise Problem(f"{known.label} cannot go on here, because they {cause}, or use `study drop {known.label}`.")


def with_the_first_model(known: Participant, treatments: Mapping[str, Treatment]) -> dict[str, Treatment]:
    """An upgrade may change the default model, but not for someone who is halfway through."""
    default = known.enrolment.get("default_model", FIRST_DEFAULT_MODEL)
    return {
        name: each
        if each.settings.model or each.settings.base_url
        else replace(each, settings=each.settings.model_copy(update={"model": default}))
        for name, each in treatments.items()
    }


def _refuse_a_changed_resume(
    known: Participant,
    steps: Sequence[StudyStep],
    prints: Mapping[str, Mapping[str, str]],
    treatments: Mapping[str, Treatment],
) -> None:
    if known.status != "unfinished":
        raise Problem(
            f"{known.label} has {'dropped out' if known.status == 'dropped' else 'finished'}. Use a new label."
        )
    changed = [] if known.enrolment["steps"] == [step.key for step in steps] else ["the protocol's tasks or questions"]
    for condition, before in known.enrolment["fingerprints"].items():
        different = [what for what in before if before[what] != prints.get(condition, {}).get(what)]
        if "seed" in different and condition in treatments and _has_the_same_files(known, condition, treatments):
            different.remove("seed")
            notice(
                f"npcbot's shipped seed or game API has changed since {known.label} began, so the NPC of "
                f"`{condition}` is not quite the same. The export's runs.jsonl has the prompt of each sitting."
            )
        changed += [f"the {what} of `{condition}`" for what in different]
    if changed:
        raise Problem(
            f"{known.label} cannot go on, because of a change to {' and '.join(changed)} since they began. "
            f"Put that back as it was, or free their place with `study drop {known.label}`."
        )


def _has_the_same_files(known: Participant, condition: str, treatments: Mapping[str, Treatment]) -> bool:
    """Whether the facilitator's own seed files are as they were. Format 1 recorded them only once they were used."""
    seed = treatments[condition].seed
    runs = (each["run"] for each in known.of("run") if each["condition"] == condition)
    used = next((provenance.own_files_digest(seed, run["seed_files"]) for run in runs), None)
    return known.enrolment.get("own_files", {}).get(condition, used) in (None, provenance.own_files_digest(seed))


def _refuse_a_bad_name(request: StudyRequest, npcs: Sequence[str]) -> None:
    if request.player and request.dry_run:
        raise Problem("A dry run has a scripted participant, so leave out --player.")
    if request.player and not LOGIN_NAME.fullmatch(request.player):
        raise Problem(f"`{request.player}` is no Minecraft name, which has 3 to 16 letters, digits or underscores.")
    if request.host and not request.player:
        raise Problem("With --host, give the Minecraft name that is to be let in, with --player.")
    if (request.player or TERMINAL_NAME).lower() in map(str.lower, npcs):
        raise Problem(f"The NPC is called {request.player} too. Use another account, or rename it in its seed.")


def _world_for(
    request: StudyRequest,
    protocol: StudyProtocol,
    settings: Settings,
    scope: str,
    treatments: Mapping[str, Treatment],
    is_new: bool,
) -> WorldSettings:
    """Of the user's server.properties only the port counts, so that every machine runs the same study."""
    return WorldSettings(
        name=None if request.dry_run else scope,
        save_off=is_new,
        host=request.host or "127.0.0.1",
        port=world_settings(settings).port if request.player else 0,
        seed=str(protocol.file.valley),
        whitelist=(request.player or TERMINAL_NAME, *(each.seed.name for each in treatments.values())),
    )
