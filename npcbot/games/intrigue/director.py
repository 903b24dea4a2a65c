"""The director's commands, from the terminal or by whisper, and the automatic director who breaks the ice."""

import asyncio
import itertools
import re
import secrets
import time
from collections.abc import Callable, Mapping
from functools import partial

from npcbot.companion.hearing import mentions
from npcbot.content.document import suggestion
from npcbot.english import interview
from npcbot.games.intrigue.lobby import IntrigueLobby
from npcbot.games.intrigue.model_player import ModelPlayer, act_of
from npcbot.games.intrigue.prompt import Prompter
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.story import GROUP
from npcbot.games.table.events import NOBODY, TableEvent
from npcbot.games.table.lobby import WHISPER_COMMANDS, new_code
from npcbot.games.table.model_seat import TableModel
from npcbot.games.table.person import Person
from npcbot.games.table.record import Record
from npcbot.journal.roster import Roster
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft import chat_text
from npcbot.models.embeddings import Embedder

AUTOMATIC = "the automatic director"
CODE_LETTERS = 8
WATCH_EVERY_S = 1
LULL_S = 20
COMMANDS = {
    "start": "begin now, with the model in the empty chairs",
    "next": "go on to the next act",
    "end": "go to the closing scene and the decision",
    "bind": "PLAYER CHARACTER: give a player that part",
    "icebreak": "[CHARACTER] [NUMBER]: have the AI open a talk",
    "emergency": "[CHARACTER] [NUMBER]: send an emergency line as the AI",
    "say": "[CHARACTER:] WORDS: send your own words as the AI",
    "pause": "silence the AI",
    "unpause": "let it talk again",
    "status": "who plays whom",
}


class IntrigueDirector:
    def __init__(
        self,
        rules: Intrigue,
        record: Record,
        roster: Roster,
        table_model: TableModel,
        embedder: Embedder,
        note: Callable[[Mapping[str, str]], None],
    ) -> None:
        """It opens the lobby. `note` is given each of the AI's replies."""
        self.lobby = IntrigueLobby(rules, record, roster, table_model, self)
        self._embedder, self._note = embedder, note
        self.code = new_code(CODE_LETTERS)
        self.players: dict[str, ModelPlayer] = {}
        self._story, self._record = rules.story, record
        self._admitted: set[Person] = set()
        self._began = self._tried_at = time.time()
        self._turns = itertools.count()
        rules.is_ending = "end" in self._given

    @property
    def ai(self) -> ModelPlayer:
        if not self.players:
            raise Problem("The story has not begun. Use `start` first.")
        return self.players[self._story.file.ai.character]

    @property
    def _given(self) -> list[str]:
        return [event.details["command"] for event in self._record.events if event.kind == "direction"]

    def is_settled(self) -> bool:
        return not any(each.is_busy for each in self.players.values())

    def on_leaving(self, person: Person) -> None:
        self._admitted.discard(person)

    def show_the_code(self) -> None:
        notice(f"To direct, type /help here, or in Minecraft: /msg Host director {self.code}")

    async def run(self) -> None:
        await self.lobby.seated.wait()
        table = self.lobby.table
        assert table
        for name, login in self.lobby.logins.items():
            note = self._note if name == self._story.file.ai.character else lambda _: None
            self.players[name] = ModelPlayer(
                table, Prompter(self._story, name, self._embedder), self.lobby.table_model, login, note
            )
        self.ai.pause([each for each in self._given if each.endswith("pause")][-1:] == ["pause"])
        self._record.listeners.append(self._overhear)
        await first_of(self._watch(), *(each.run() for each in self.players.values()))

    def direct(self, line: str, by: str) -> list[str]:
        """Raises Problem, and then nothing has changed."""
        command, _, rest = chat_text.clean(line).lstrip("/!").partition(" ")
        command = command.lower()
        if command == "help":
            return [f"{name}: {meaning}" for name, meaning in COMMANDS.items()]
        if command not in COMMANDS:
            raise Problem(f"There is no direction `{command}`.{suggestion(command, COMMANDS) or ' Try `help`.'}")
        if command == "status":
            return self._status()
        act = self._action(command, rest)
        text = f"{by} directs: {command} {rest}".strip()
        self._record.add(TableEvent("direction", text, None, NOBODY, details={"by": by, "command": command}))
        act()
        return ["Done."]

    def _action(self, command: str, rest: str) -> Callable[[], object]:
        lobby, rules = self.lobby, self.lobby.rules
        if command == "start":
            if lobby.is_closed:
                raise Problem("It has begun already.")
            return lobby.close
        if command == "bind":
            return self._binding(rest)
        ai = self.ai
        if command in ("pause", "unpause"):
            return partial(ai.pause, command == "pause")
        if command in ("next", "end"):
            if not rules.is_in_an_act and (command == "next" or self._record.phase not in ("", "start", "opening")):
                raise Problem("No act is being played just now.")
            return partial(self._move_on, command == "end")
        listener, rest = self._listener_in(rest, needs_colon=command == "say")
        if command == "say":
            if not rest:
                raise Problem("Say what, as in `say hello` or `say NAME: hello`.")
            return partial(ai.say, rest, listener)
        is_ice = command == "icebreak"
        lines = self._story.file.ai.listeners[listener].icebreakers if is_ice else self._story.emergency_lines()
        if not lines or (rest and rest not in map(str, range(1, len(lines) + 1))):
            raise Problem(f"There are {len(lines)} such lines. Give a character's name, a number, both or neither.")
        usual = (self._fresh_icebreakers(listener) or lines)[0] if is_ice else ai.emergency_line()
        return partial(ai.say, lines[int(rest) - 1] if rest else usual, listener)

    def _move_on(self, to_the_end: bool) -> None:
        self.lobby.rules.is_ending |= to_the_end
        self.lobby.rules.is_in_an_act = False
        self.lobby.rules.next_act.set()

    def _binding(self, rest: str) -> Callable[[], object]:
        lobby, (who, _, part) = self.lobby, rest.partition(" ")
        person = next((each for each in (*lobby.people, *lobby.present) if each.name.lower() == who.lower()), None)
        if (name := self._story.named(part)) not in self._story.chairs:
            raise Problem(f"Write `bind PLAYER CHARACTER`, with one of {', '.join(self._story.chairs)}.")
        if not person:
            raise Problem(f"Nobody called {who} is here.")
        if lobby.table and any(seat.question for seat in lobby.table.people.values()):
            raise Problem("The parts can't change during the vote.")
        return partial(lobby.bind, person, name or "")

    def _listener_in(self, text: str, needs_colon: bool) -> tuple[str, str]:
        for name in sorted([*self._story.chairs, GROUP], key=len, reverse=True):
            if found := re.match(re.escape(name) + (r"\s*:" if needs_colon else r"(?!\w):?"), text, re.IGNORECASE):
                return name, text[found.end() :].strip()
        # A whisper to a misspelt name must not be said to everyone.
        if needs_colon and (found := re.match(r"(\S+):", text)):
            raise Problem(f"There is no listener {found[1]}. They are {', '.join(self._story.chairs)} and {GROUP}.")
        return GROUP, text

    def _fresh_icebreakers(self, listener: str) -> list[str]:
        said = "\n".join(event.text for event in self._record.events)
        return [line for line in self._story.file.ai.listeners[listener].icebreakers if line not in said]

    def _status(self) -> list[str]:
        lobby, ai = self.lobby, self._story.file.ai.character
        parts = {name: who.name if who in lobby.present else f"{who.name} (away)" for name, who in lobby.parts.items()}
        parts[ai] = "the AI, paused" if self.players and self.ai.is_paused else "the AI"
        empty = "the model" if lobby.table else "free"
        where = f"Act {act_of(lobby.table)}." if lobby.table and lobby.rules.is_in_an_act else self._record.phase
        return [where or "In the lobby.", *(f"{name}: {parts.get(name, empty)}" for name in self._story.cast)]

    def hear(self, person: Person, line: str, aloud: bool) -> list[str] | None:
        if aloud:
            if self.code in line.upper():
                self.code = new_code(CODE_LETTERS)
                self.show_the_code()
                return ["Everyone saw that code, so there is a new one in the terminal."]
            return None
        if person.door == "world" and (given := re.fullmatch(r"[/!]?director +(\w+)", line, re.IGNORECASE)):
            if not secrets.compare_digest(given[1].upper().encode(), self.code.encode()):
                return ["That is not the director's code."]
            self._admitted.add(person)
            self._record.add(TableEvent("director", f"{person.name} is a director now.", None, NOBODY))
            return ["You are the director until you leave. Whisper `help` for what you can do."]
        word = line.lstrip("/!").partition(" ")[0].lower()
        if person.door == "terminal":
            is_direction = line.startswith("/") and word not in (*WHISPER_COMMANDS, "board", "leave")
        else:
            is_direction = word in (*COMMANDS, "help") and (person in self._admitted or line.startswith(("/", "!")))
        if not is_direction:
            return None
        if person.door != "terminal" and person not in self._admitted:
            return ["Only the director can do that."]
        try:
            return self.direct(line, "the terminal" if person.door == "terminal" else person.name)
        except Problem as problem:
            return [str(problem)]

    def _overhear(self, event: TableEvent) -> None:
        table = self.lobby.table
        # Scripted scenes are not answered.
        if table and (self.lobby.rules.is_in_an_act or event.seat in table.people):
            for name, player in self.players.items():
                if name not in table.people and event.is_seen_by(name):
                    player.hear(event)
            if event.kind == "speech" and event.seat in table.people:
                self._find_an_answer(event)

    def _find_an_answer(self, event: TableEvent) -> None:
        """A question to the whole group goes to the stand-in who knows most about it."""
        is_to_all = interview.is_a_question(event.text) and not any(mentions(event.text, n) for n in self._story.cast)
        is_heard = any(each.is_answering_aloud(str(event.seat)) for each in self.players.values())
        if is_to_all and not is_heard and self._stand_ins:
            max((self.players[name] for name in self._stand_ins), key=lambda it: it.knows_of(event.text)).take_up(event)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_EVERY_S)
            if self.lobby.rules.is_in_an_act and not self.ai.is_paused and self.is_settled():
                listener = next(filter(self._fresh_icebreakers, self._neglected()), None)
                if listener:
                    self._open_a_talk()
                    self.direct(f"icebreak {listener}", AUTOMATIC)
                elif stand_in := self._next_to_speak():
                    self._open_a_talk()
                    await stand_in.speak_first()
                    self._tried_at = time.time()

    def _open_a_talk(self) -> None:
        for each in self.players.values():
            each.listen_afresh()

    @property
    def _stand_ins(self) -> list[str]:
        people = self.lobby.table.people if self.lobby.table else {}
        return [name for name in self._story.chairs if name not in people]

    def _next_to_speak(self) -> ModelPlayer | None:
        """Each in turn, when nothing has happened for a while."""
        if not self._stand_ins or time.time() - max(self._record.times[-1], self._tried_at) < LULL_S:
            return None
        return self.players[self._stand_ins[next(self._turns) % len(self._stand_ins)]]

    def _neglected(self) -> list[str]:
        """The group if it is silent, and each person who has not spoken or been whispered to for long."""
        now, watch, stand_ins = time.time(), self._story.file.director, self._stand_ins
        last: dict[str | None, float] = {None: self._began}
        for event, at in zip(self._record.events, self._record.times, strict=True):
            if event.kind in ("speech", "whisper"):
                # A stand-in's whispers must not keep the AI from its own.
                reached = () if event.seat in stand_ins else event.visible_to or ()
                last |= dict.fromkeys([GROUP, event.seat, *reached], at)
            elif event.kind == "act":
                last[None if event.details["act"] == 1 else GROUP] = max(at, self._began)
        here = [name for name, who in self.lobby.parts.items() if who in self.lobby.present]
        waits = {**dict.fromkeys(here, watch.left_out), GROUP: watch.silence}
        return [name for name, wait in waits.items() if now - max(last.get(name, 0), last[None]) >= wait]
