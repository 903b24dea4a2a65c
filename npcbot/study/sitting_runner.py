"""The processes of a sitting: the participant's world, and for each of their conditions a model and an NPC."""

import itertools
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from game_api.body import Position
from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.companion.turn import Turn
from npcbot.machine.children import in_background
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import NARRATOR, Client, Heard, joined
from npcbot.minecraft.world import VERSION, World, WorldSettings, embedded_world
from npcbot.rooms.attempt import AttemptContext
from npcbot.rooms.player import RoomPlayer
from npcbot.scenes.blueprints import all_shapes
from npcbot.scenes.move_line import HELP
from npcbot.scenes.staging import Stage
from npcbot.session.loading import game_at
from npcbot.session.minds import start_minds
from npcbot.session.terminal_player import TerminalConnection
from npcbot.study import provenance
from npcbot.study.conditions import Treatment
from npcbot.study.facilitator import Facilitator
from npcbot.study.lab_warning import TO_THE_PARTICIPANT
from npcbot.study.lab_world import LabWorld
from npcbot.study.protocol import StudyStep
from npcbot.study.recall import recall
from npcbot.study.recorded_turns import recorded_turns
from npcbot.study.sitting import CONTROLS, Declined, Sitting, Stopped
from npcbot.study.tables import TERMINAL_NAME

MEADOW = Position(0, 64, 0)


@dataclass(frozen=True)
class StudyRequest:
    protocol: str
    label: str
    player: str | None = None
    """The participant's Minecraft name. Without one, the terminal is the participant."""
    host: str | None = None
    place: int | None = None
    dry_run: bool = False
    server: str | None = None
    """The lab's own, in place of the embedded world. The settings' `server` never counts."""
    start: tuple[int, int, int] | None = None
    """Near where the tasks without a room begin there."""


def _nobody_agrees(loss: str) -> None:
    raise Problem(f"{loss} Nobody can be asked here, so use `study run` in a terminal.")


@dataclass(frozen=True)
class _StudyGroup(CompanionGroup):
    """Nobody else is heard, or counts as company in which the NPC must be called by its name."""

    participant: str = ""

    def is_person(self, name: str) -> bool:
        return name == self.participant


@dataclass(frozen=True)
class StudyTerminal:
    facilitator: Facilitator
    show: Callable[[Heard], None]
    on_sitting: Callable[[Sitting], None] = lambda _: None
    on_companion: Callable[[Companion], None] = lambda _: None
    on_own_line: Callable[[Heard], None] = lambda _: None
    """Is given what a participant who plays here says, unless `show` is."""
    confirm: Callable[[str], None] = _nobody_agrees
    """Is given what would be changed on the lab's server, and raises Problem unless the facilitator agrees."""


class SittingRunner:
    def __init__(
        self,
        request: StudyRequest,
        sitting: Sitting,
        terminal: StudyTerminal,
        enrolment: Mapping[str, object],
        prints: Mapping[str, dict[str, str]],
    ) -> None:
        self._request, self._sitting, self._terminal = request, sitting, terminal
        self._enrolment, self._prints = enrolment, prints
        self._world: World | None = None
        self._lab: LabWorld | None = None
        self._address: Address
        self._is_warned = False
        self._rcon: rcon.Rcon
        self._seat: Client | None = None

    async def open(self, stack: AsyncExitStack, place: WorldSettings | LabWorld) -> None:
        if isinstance(place, LabWorld):
            self._lab, self._address, self._rcon = place, place.address, place.rcon
        else:
            self._world = world = await stack.enter_async_context(embedded_world(place))
            self._address = world.address
            self._rcon = await stack.enter_async_context(rcon.connected(world.rcon_address, world.rcon_password))
            await self._rcon.run("gamerule doDaylightCycle false")
        lab = self._lab
        if self._request.player:
            where = f"port {self._address.port} of this machine" if self._request.host else self._address
            notice(f"{self._request.player} can join at {where}, with Minecraft Java Edition {self._version}.")
        else:
            joining = joined(
                self._address,
                TERMINAL_NAME,
                account=lab.settings.player_account if lab else None,
                npc=False,
                patterns=lab.settings.patterns if lab else (),
                on_own_line=self._on_own_line,
            )
            self._seat = await stack.enter_async_context(joining)
            self._sitting.player = self._seat.name
            notice(f"The participant plays here, and moves by {HELP}.")
        if lab:
            stack.push_async_callback(lab.close, self._sitting.player)
        notice(f"The facilitator's controls are {CONTROLS}.")

    @property
    def _version(self) -> str:
        return self._lab.version if self._lab else VERSION

    async def conduct(self, steps: Sequence[StudyStep], treatments: Mapping[str, Treatment]) -> bool:
        sitting, label = self._sitting, self._request.label
        sitting.go_to(steps[0])
        self._note_the_sitting()
        self._end_a_task_that_was_put_back(steps[0])
        try:
            for condition, period in itertools.groupby(steps, lambda step: step.condition):
                await self._under(condition, treatments[condition], list(period))
        except Declined:
            notice(f"{label} did not consent, and nothing was recorded.")
        except Stopped:
            notice(f"Stopped. The same command goes on with {label}." if sitting.record else "Nothing was recorded.")
        else:
            assert sitting.record
            missed = [each["step"] for each in sitting.record.of("ended") if each["outcome"] in ("timeout", "skipped")]
            notice(f"{label} has finished{', without success in ' + ', '.join(missed) if missed else ''}.")
            return not (missed and self._request.dry_run)
        return True

    async def _under(self, condition: str, treatment: Treatment, steps: Sequence[StudyStep]) -> None:
        sitting, lab = self._sitting, self._lab
        async with (
            start_minds(treatment.settings, treatment.seed, keeps_requests=True) as started,
            self._npc_called(treatment.seed.name) as npc,
        ):
            (mind,) = started.minds
            connection = TerminalConnection(self._seat, partial(self._show_ours, npc.name)) if self._seat else None
            companion = Companion(npc, mind, game_at(self._version), self._group(condition, npc.name, connection))
            if record := sitting.record:
                earlier = [each for each in recorded_turns(record) if each.condition == condition]
                recall(earlier, mind, companion.speaking_to(sitting.player, False))
            gpus = started.model.gpus if started.model else None
            world = provenance.world_record(bool(lab), self._version, lab.start if lab else MEADOW)
            run = await in_background(
                partial(provenance.run_record, sitting.study, condition, mind, self._prints[condition], gpus, world)
            )
            self._refuse_another_version(run)
            sitting.go_to(steps[0])
            sitting.note("run", {"run": run})
            self._terminal.on_companion(companion)
            work = [
                npc.stay,
                companion.run,
                *([self._world.process.watch] if self._world else []),
                *([started.model.process.watch] if started.model else []),
            ]
            play = None
            if connection:
                player = RoomPlayer(connection, companion, self._rcon, lambda: sitting.attempt)
                sitting.played_here, play = player, partial(self._play, player)
                work += [connection.client.stay, player.listen]
            context = self._context_for(companion)
            await first_of(*(each() for each in work), sitting.take(steps, context, partial(self._enrol, run), play))

    @asynccontextmanager
    async def _npc_called(self, name: str) -> AsyncIterator[Client]:
        if not (lab := self._lab):
            async with joined(self._address, name) as npc:
                yield npc
            return
        async with joined(lab.address, name, account=lab.settings.account, patterns=lab.settings.patterns) as npc:
            try:
                await lab.find_a_start(npc.name)
                yield npc
            finally:
                await lab.send_back(npc.name)

    def _context_for(self, companion: Companion) -> AttemptContext:
        sitting, npc = self._sitting, companion.client.name
        tell = partial(self._tell, npc)
        context = AttemptContext(self._rcon, companion, tell, sitting.note, [sitting.player], meadow=MEADOW)
        if not (lab := self._lab):
            return context

        async def prepare(stage: Stage | None) -> None:
            await lab.changes.prepare(str(self._enrolment["uuid"]), [npc, sitting.player], stage)

        return replace(context, origin=lab.settings.stage_at, meadow=lab.start, is_outside=True, before_staging=prepare)

    def _end_a_task_that_was_put_back(self, step: StudyStep) -> None:
        """On the lab's server only a kill leaves a task as it was. After any other stop it begins again."""
        record = self._sitting.record
        if not self._lab or not record or self._lab.changes.before.sitting == self._enrolment["uuid"]:
            return
        number = record.attempts_at(step.key)
        events, seconds = record.attempt(step.key, number)
        if events and not any(each["event"] == "ended" for each in events):
            self._sitting.note("ended", {"attempt": number, "seconds": seconds, "outcome": "restarted"})
            notice(f"The server is no longer as {step.key} left it, so that task begins again.")

    def _note_the_sitting(self) -> None:
        has_an_account = self._seat and self._seat.name != TERMINAL_NAME
        account = {"on_the_terminals_account": True} if has_an_account else {}
        self._sitting.note("sitting", {"player": self._sitting.player, **account})

    def _group(self, condition: str, npc: str, connection: TerminalConnection | None) -> CompanionGroup:
        group = _StudyGroup(
            self._sitting.journal,
            chapter=f" in {condition}",
            shapes=all_shapes(game_at()),
            takes=self._sitting.takes,
            tags=self._sitting.turn_tags,
            after_work=None if self._lab else partial(self._rcon.run, "save-all"),
            participant=self._sitting.player,
        )
        if connection:
            return connection.added_to(group)
        return replace(group, on_heard=self._terminal.show, on_turn=partial(self._show_answer, npc))

    async def _enrol(self, run: Mapping[str, object]) -> None:
        sitting = self._sitting
        sitting.journal.recording = True
        sitting.note("consented", self._enrolment)
        self._note_the_sitting()
        sitting.note("run", {"run": run})
        if self._world:
            await self._rcon.run("save-on")

    def _refuse_another_version(self, run: Mapping[str, object]) -> None:
        """A service says which version it has only once it is asked."""
        record = self._sitting.record
        earlier = [each["run"] for each in record.of("run") if each["condition"] == run["condition"]] if record else []
        if earlier and not run["runtime"] and any(earlier[0][key] != run[key] for key in ("model", "model_listed_as")):
            raise Problem(f"{self._request.label} cannot go on, because the service now has another model or version.")

    async def _play(self, player: RoomPlayer, line: str) -> None:
        if self._sitting.facilitator.waits:
            if player.is_a_move(line):
                self._terminal.show(Heard(player.client.name, line))
            turn = await player.take_turn(line)
            if turn.outcome == "ignored" and turn.error:
                notice(turn.error)
        else:
            await player.type_or_explain(line)

    def _on_own_line(self, heard: Heard) -> None:
        """A terminal has shown what was typed into it, but not what came from a pipe."""
        (self._terminal.show if self._sitting.facilitator.waits else self._terminal.on_own_line)(heard)

    def _show_ours(self, npc: str, heard: Heard) -> None:
        if heard.speaker in (npc, self._sitting.player, NARRATOR):
            self._terminal.show(heard)

    def _show_answer(self, npc: str, turn: Turn) -> None:
        for line in turn.chat:
            self._terminal.show(Heard(npc, line))

    async def _tell(self, npc: str, text: str) -> None:
        if text and self._lab and self._request.player and not self._is_warned:
            text, self._is_warned = f"{TO_THE_PARTICIPANT}\n{text}", True
        text = text.replace("{npc}", npc)
        for line in filter(None, text.splitlines()):
            self._terminal.show(Heard(NARRATOR, line))
        await self._rcon.tell(self._sitting.player, text)
