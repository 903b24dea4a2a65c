"""Who sits where, and what becomes of each line that a person says."""

import asyncio
import random
import re
import secrets
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict

from npcbot.games.table.events import TableEvent
from npcbot.games.table.game import NAMES, Game
from npcbot.games.table.model_seat import ModelSeat, TableModel
from npcbot.games.table.parse_choice import UnclearChoice
from npcbot.games.table.person import Door, Person, PersonSeat
from npcbot.games.table.record import Record
from npcbot.games.table.table import HOST, Seat, Table
from npcbot.journal.roster import Roster
from npcbot.minecraft import chat_text

RETURN_S = 120
WHISPER_COMMANDS = ("msg", "w", "tell", "whisper")
TO_THE_HOST = re.compile(rf"^/(?:{'|'.join(WHISPER_COMMANDS)}) +{HOST} +", re.IGNORECASE)
_JOIN = re.compile(r"\W*join\b\W*(?:(?:the )?(?:game|room|table)\b\W*)?(\w*)\W*", re.IGNORECASE)


def new_code(length: int = 4) -> str:
    """With no vowel, a code is never a word that someone might say."""
    return "".join(secrets.choice("BCDFGHJKLMNPQRSTVWXZ") for _ in range(length))


class Lobby:
    """Its methods return what is to be said back, to that person alone."""

    def __init__(self, game: Game, record: Record, roster: Roster, table_model: TableModel) -> None:
        self.game, self.record, self.roster, self.table_model = game, record, roster, table_model
        setup = record.saved("setup") or {}
        self.code: str = setup["code"]
        self.wanted: int = setup["humans"]
        self.seed: int = setup["seed"]
        saved = record.saved("lobby") or {"people": [], "seats": None}
        self.people = [Person(**each) for each in saved["people"]]
        self.seating: dict[str, Person | None] = {
            seat: each and Person(**each) for seat, each in (saved["seats"] or {}).items()
        }
        self.present: set[Person] = set()
        self.table: Table | None = None
        self.seated = asyncio.Event()
        self.closing = asyncio.Event()
        self._changed = asyncio.Event()

    def words(self, key: str, /, **values: object) -> str:
        return self.game.words(key, **values)

    def person(self, name: str, door: Door) -> Person:
        return Person(self.roster.name_of(name), door)

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, who in self.seating.items() if who == person), None)

    @property
    def invitation(self) -> str:
        return self.words("lobby", title=self.game.name, code=self.code)

    @property
    def stand_ins(self) -> dict[str, str]:
        """The seats that need a body in the world, each with its login. Numbered seats have none."""
        if self.game.numbered:
            return {}
        return {seat: seat for seat, who in self.seating.items() if who is None or who.door != "world"}

    async def gather(self, taken: Callable[[], Collection[str]] = tuple) -> Table:
        """Waits until the table is full, or in a resumed game for its people. `taken` gives the names in use."""
        if self.seating:
            table = self._lay()
            away = [each.name for each in self.people if each not in self.present]
            if away and not self.record.ending:
                phase = (self.record.saved("phase") or {}).get("name", "the start")
                self.tell_all(self.words("waiting", phase=phase, names=", ".join(away)))
                await self._wait_for_everyone()
            return table
        if self.wanted:
            self.tell_all(self.invitation, code=self.code)
        await self.until_ready()
        self.seating = self.deal_seats(taken())
        self.save()
        return self._lay()

    async def until_ready(self) -> None:
        if not self.is_full():
            await self.closing.wait()

    async def turn_of(self, person: Person, line: str) -> None:
        """Waits until a line from a pipe may be said."""
        if line.strip().lower() not in ("start", "leave") and person in self.people:
            await self.seated.wait()
            assert self.table
            await self.table.people[self.seat_of(person) or ""].asked.wait()

    @property
    def is_closed(self) -> bool:
        return self.closing.is_set() or bool(self.seating)

    def is_full(self) -> bool:
        return len(self.people) >= self.wanted

    def deal_seats(self, taken: Collection[str]) -> dict[str, Person | None]:
        chance = random.Random(self.seed)
        order: list[Person | None] = [*self.people, *[None] * (self.game.players - len(self.people))]
        chance.shuffle(order)
        if self.game.numbered:
            return {f"Player {number}": who for number, who in enumerate(order, 1)}
        used = {name.lower() for name in (HOST, *taken, *(each.name for each in self.people))}
        spare = (f"Guest_{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        free = iter([name for name in dict.fromkeys([*self.game.names, *NAMES, *spare]) if name.lower() not in used])
        return {who.name if who else next(free): who for who in order}

    def arrive(self, person: Person) -> list[str]:
        """For someone who has just come, or come back."""
        self.present.add(person)
        self._changed.set()
        if (seat := self.seat_of(person)) is None:
            return [] if person in self.people else [self.words("late") if self.seating else self.invitation]
        seen = self.record.seen_by(seat)
        told = [e for e in seen if e.visible_to and e.kind in ("role", "news")]
        lately = [e for e in seen if e.visible_to is None and e.kind != "lobby"][-4:]
        lately += [e for e in seen if e.visible_to and e.kind in ("speech", "whisper")][-4:]
        is_asked = self.table and self.table.people[seat].question
        asked = [e for e in seen if e.kind == "ask"][-1:] if is_asked else []
        return [self.words("back", seat=seat), *(event.line for event in (*told, *lately, *asked))]

    def leave(self, person: Person) -> None:
        """Their seat is kept."""
        self.present.discard(person)

    def join(self, person: Person, code: str = "") -> list[str]:
        if code and code.upper() != self.code:
            return [self.words("wrong_code")]
        if person in self.people:
            return []
        if self.is_closed or self.is_full():
            return [self.words("late")]
        if person.name.lower() in (HOST.lower(), *(each.name.lower() for each in self.people)):
            return [self.words("name_taken", name=person.name)]
        self.roster.enrol(person.name)
        self.people.append(person)
        self.present.add(person)
        self.save()
        return self.on_joining(person)

    def on_joining(self, person: Person) -> list[str]:
        self.tell_all(self.words("joined", name=person.name, count=len(self.people), wanted=self.wanted))
        if self.is_full():
            self.close()
            return []
        return [self.words("may_start")]

    def close(self) -> None:
        """The model takes the seats that are still empty."""
        self.closing.set()

    def hear(self, person: Person, line: str, aloud: bool = False) -> list[str]:
        """`aloud` is for open chat, which the server has shown to everyone."""
        text = chat_text.clean(line)[: chat_text.LONGEST_LINE]
        seat = self.seat_of(person)
        if not text:
            return []
        if (joining := _JOIN.fullmatch(text)) and (seat is None or joining[1].upper() in ("", self.code)):
            return self.join(person, joining[1])
        if seat and self.table:
            return self.from_seat(self.table, seat, text, aloud)
        return self.from_the_floor(person, text, aloud)

    def from_the_floor(self, person: Person, text: str, aloud: bool) -> list[str]:
        word = text.lower().strip(" .!/")
        if word == self.code.lower():
            return self.join(person)
        if person in self.people and not self.is_closed:
            if word == "leave":
                self.people.remove(person)
                self.save()
                self.tell_all(self.words("left", name=person.name, count=len(self.people), wanted=self.wanted))
            elif word == "start":
                self.close()
            return [] if aloud or word in ("leave", "start") else [self.words("may_start")]
        if aloud or person in self.people:
            return []
        return [self.words("late") if self.seating else self.words("join_first", code=self.code)]

    def from_seat(self, table: Table, name: str, text: str, aloud: bool) -> list[str]:
        seat = table.people[name]
        if not (question := seat.question):
            return [self.words("not_your_turn" if name in table.playing else "you_are_out")]
        if aloud and self.game.numbered:
            return [self.words("whisper_it")]
        try:
            seat.answer(TO_THE_HOST.sub("", text), aloud)
        except UnclearChoice as unclear:
            why = self.words("illegal", name=unclear.named) if unclear.named else self.words("unclear")
            return [f"{why} {table.how_to_answer(question)}"]
        return []

    def tell_all(self, text: str, **details: object) -> None:
        self.record.add(TableEvent("lobby", text, details=details))

    def save(self) -> None:
        seats = {seat: who and asdict(who) for seat, who in self.seating.items()}
        self.record.save("lobby", {"people": [asdict(each) for each in self.people], "seats": seats})

    def seats_for(self, seating: Mapping[str, Person | None]) -> dict[str, Seat]:
        personas = list(self.game.personas) or [""]
        random.Random(self.seed).shuffle(personas)
        return {
            seat: PersonSeat(who) if who else ModelSeat(self.table_model, personas[at % len(personas)])
            for at, (seat, who) in enumerate(seating.items())
        }

    def _lay(self) -> Table:
        self.table = Table(self.game, self.seats_for(self.seating), ModelSeat(self.table_model), self.record, self.seed)
        self.seated.set()
        return self.table

    async def _wait_for_everyone(self) -> None:
        try:
            async with asyncio.timeout(RETURN_S):
                while not self.present >= set(self.people):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            return
