"""An intrigue's lobby: who plays whom, and where each line goes when there are no turns."""

import asyncio
import re
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Protocol

from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.table.events import TableEvent
from npcbot.games.table.lobby import TO_THE_HOST, WHISPER_COMMANDS, Lobby
from npcbot.games.table.model_seat import TableModel
from npcbot.games.table.parse_choice import UnclearChoice
from npcbot.games.table.person import Person
from npcbot.games.table.record import Record
from npcbot.games.table.table import HOST, Table
from npcbot.journal.roster import Roster

CHOOSING_S = 8
"""For the last to join, to choose a part."""
_THIS_IS = re.compile(r"\W*this is (.+?)[\s.!]*", re.IGNORECASE)
_WHISPERS = re.compile(rf"/(?:{'|'.join(WHISPER_COMMANDS)}) +(.*)", re.IGNORECASE)


def _is_plainly_a_vote(text: str, among: Sequence[str]) -> bool:
    options = "|".join(map(re.escape, [*among, "nobody"]))
    return bool(re.fullmatch(rf"(?:i )?vote\b.*|(?:the |#)?(?:{options}|\d)[.!]?", text, re.IGNORECASE))


class LobbyDirector(Protocol):
    """What a lobby needs of its director."""

    def hear(self, person: Person, line: str, aloud: bool) -> list[str] | None:
        """Is given each line first, and answers those that are the director's."""

    def on_leaving(self, person: Person) -> None: ...

    def is_settled(self) -> bool:
        """Whether no model character is about to answer."""


class IntrigueLobby(Lobby):
    def __init__(
        self, rules: Intrigue, record: Record, roster: Roster, table_model: TableModel, director: LobbyDirector
    ) -> None:
        super().__init__(rules.game, record, roster, table_model)
        self.rules, self.story, self._director = rules, rules.story, director
        self.starts_at: float = (record.saved("setup") or {})["content"]["starts_at"]
        saved = record.saved("parts") or {"parts": {}, "chosen": []}
        self.parts = {name: Person(**who) for name, who in saved["parts"].items()}
        self._chosen: set[str] = set(saved["chosen"])

    @property
    def logins(self) -> dict[str, str]:
        ai = self.story.file.ai
        spare = {name: name if LOGIN_NAME.fullmatch(name) else f"Guest_{at}" for at, name in enumerate(self.story.cast)}
        return {**spare, **{name: who.name for name, who in self.parts.items()}, ai.character: ai.login}

    @property
    def stand_ins(self) -> dict[str, str]:
        own = {seat: self.logins[seat] for seat in super().stand_ins}
        return {**own, self.story.file.ai.character: self.story.file.ai.login}

    def deal_seats(self, taken: Collection[str]) -> dict[str, Person | None]:
        self.seating = {name: self.parts.get(name) for name in self.story.cast}
        self._tell_the_cast()
        return self.seating

    async def until_ready(self) -> None:
        """The director may start it sooner."""
        while not self.is_closed:
            if self.is_full() and time.time() >= self.starts_at:
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self.closing.wait(), CHOOSING_S * any(e.door == "world" for e in self.people)
                    )
                if self.is_full():
                    self.close()
            await asyncio.sleep(0.2)

    async def turn_of(self, person: Person, line: str) -> None:
        if line.startswith("/") and not _WHISPERS.match(line):
            while self.is_closed and not self._is_open_to(person):
                await asyncio.sleep(0.2)
        elif not _THIS_IS.fullmatch(line):
            while not self._is_open_to(person):
                await asyncio.sleep(0.2)

    def join(self, person: Person, code: str = "") -> list[str]:
        if person.name.lower() == self.story.file.ai.login.lower():
            return [self.words("name_taken", name=person.name)]
        return super().join(person, code)

    def on_joining(self, person: Person) -> list[str]:
        namesake = self.story.named(person.name)
        free = [name for name in self.story.chairs if name not in self.parts]
        self._give(person, namesake if namesake in free else free[0])
        return [f"To play another, say `This is NAME`. {self._who_is_who()}"]

    def leave(self, person: Person) -> None:
        super().leave(person)
        self._director.on_leaving(person)

    def hear(self, person: Person, line: str, aloud: bool = False) -> list[str]:
        directed = self._director.hear(person, line.strip(), aloud)
        if directed is not None:
            return directed
        if line.strip(" /.!").lower() == "board":
            return [event.text for event in self.record.events if event.kind == "post"] or ["The board is empty."]
        return super().hear(person, line, aloud)

    def from_the_floor(self, person: Person, text: str, aloud: bool) -> list[str]:
        if (choice := _THIS_IS.fullmatch(text)) and not self.is_closed:
            if not (name := self.story.named(choice[1])):
                return [] if aloud else [f"There is no {choice[1]} in this story. {self._who_is_who()}"]
            if name not in self.story.chairs or (name in self._chosen and self.parts[name] != person):
                return [f"{name} is taken. {self._who_is_who()}"]
            refusal = self.join(person)
            return self.bind(person, name) if person in self.people else refusal
        if person not in self.people:
            return super().from_the_floor(person, text, aloud)
        if text.lower().strip(" .!/") == "leave" and not self.is_closed:
            self._give(person, None)
            return super().from_the_floor(person, text, aloud)
        return [] if aloud else ["The story has not begun. The director starts it, or it starts when all are here."]

    def from_seat(self, table: Table, name: str, text: str, aloud: bool) -> list[str]:
        seat, whispered = table.people[name], _WHISPERS.fullmatch(text)
        is_private = bool(whispered) or (seat.person.door == "world" and not aloud)
        words = whispered[1] if whispered else text
        # During the vote, "Una because…" is a vote for Una, and "the wall is madness" said to everyone is none.
        is_for_the_host = is_private and (not whispered or bool(TO_THE_HOST.match(text)))
        words = TO_THE_HOST.sub("", text) if is_for_the_host else words
        if is_private and (addressed := self._addressed(words, name, bool(seat.question) and is_for_the_host)):
            table.say(name, addressed[1], addressed[0])
            return []
        if (question := seat.question) and (is_for_the_host or _is_plainly_a_vote(text, question.among)):
            try:
                seat.answer(words, aloud)
            except UnclearChoice:
                return [f"{self.words('unclear')} {table.how_to_answer(question)}"]
            return []
        if is_private:
            return [self.how_to_whisper(seat.person)]
        table.say(name, text, aloud=aloud)
        return []

    def how_to_whisper(self, person: Person) -> str:
        other = next(name for name in self.story.cast if self.parts.get(name) != person)
        how = f"/msg {HOST} {other}: …" if person.door == "world" else f"/msg {other} …"
        return f"Talk to everyone in chat. To whisper to one, write {how}"

    def bind(self, person: Person, name: str) -> list[str]:
        """Whoever had the part gets this person's, or else a free one."""
        former, displaced = (
            next((each for each, who in self.parts.items() if who == person), None),
            self.parts.get(name),
        )
        if person not in self.people:
            self.roster.enrol(person.name)
            self.people.append(person)
        self._give(person, name, chosen=True)
        if displaced and displaced != person:
            spare = former or next((each for each in self.story.chairs if each not in self.parts), None)
            self._give(displaced, spare)
            if not spare:
                self.people.remove(displaced)
        if self.table:
            changed = {
                each: self.parts.get(each) for each in self.seating if self.seating[each] != self.parts.get(each)
            }
            self.seating |= changed
            self.table.reseat(self.seats_for(changed))
            self._tell_the_cast()
            for each, who in changed.items():
                if who:
                    self.record.add(TableEvent("role", self.rules.script_for(each), each, (each,)), player=who.name)
                    for clue in [e.text for e in self.record.events if e.kind == "news" and e.visible_to == (each,)]:
                        self.record.add(TableEvent("aside", clue, None, (each,)))
        self.save()
        return []

    def _give(self, person: Person, name: str | None, chosen: bool = False) -> None:
        if name and self.parts.get(name) != person:
            self.tell_all(f"{person.name} plays {name}.")
        self.parts = {each: who for each, who in self.parts.items() if who != person} | ({name: person} if name else {})
        self._chosen = (self._chosen & self.parts.keys()) - {name} | ({name} if name and chosen else set())
        parts = {each: asdict(who) for each, who in self.parts.items()}
        self.record.save("parts", {"parts": parts, "chosen": sorted(self._chosen)})

    def _who_is_who(self) -> str:
        taken = {*self.parts, self.story.file.ai.character}
        return (
            "; ".join(f"{name} is {self.logins[name] if name in taken else 'free'}" for name in self.story.cast) + "."
        )

    def _tell_the_cast(self) -> None:
        cast = ", ".join(name if name == login else f"{login} as {name}" for name, login in self.logins.items())
        self.record.add(TableEvent("cast", f"The cast: {cast}."))
        for name, who in self.parts.items():
            self.record.add(TableEvent("aside", self.how_to_whisper(who), name, (name,)))

    def _addressed(self, text: str, speaker: str, needs_colon: bool) -> tuple[str, str] | None:
        """To whom, and what. A character's name beats a login that is spelt the same."""
        for alias, name in (
            *((each, each) for each in sorted(self.story.cast, key=len, reverse=True)),
            *((v, k) for k, v in self.logins.items()),
        ):
            gap = r"\s*:\s*" if needs_colon else r"\s*[:,]\s*|\s+"
            found = re.fullmatch(rf"(?:to )?@?{re.escape(alias)}(?:{gap})(\S.*)", text, re.IGNORECASE)
            if found and name != speaker:
                return name, found[1]
        return None

    def _is_open_to(self, person: Person) -> bool:
        seat = self.seat_of(person)
        is_asked = bool(self.table and seat and self.table.people[seat].question)
        return is_asked or (bool(self.rules.is_in_an_act or self.record.ending) and self._director.is_settled())
