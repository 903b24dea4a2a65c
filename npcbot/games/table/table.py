"""What a game's rules are written against. To them a person's seat and a model's are alike."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from npcbot.content.duration import clock
from npcbot.games.table.events import NOBODY, TableEvent
from npcbot.games.table.game import Game
from npcbot.games.table.model_seat import ModelSeat
from npcbot.games.table.person import PersonSeat
from npcbot.games.table.record import Record
from npcbot.games.table.replies import Advise, Answer, Blank, Manner, Question, Reply, Speech, Value, Vote, blanks_of
from npcbot.games.table.typing_pace import typing_time
from npcbot.machine.problem import Problem

R = TypeVar("R", bound=Reply)
HOST = "Host"


class Seat(Protocol):
    async def reply(self, question: Question, seen: Sequence[TableEvent]) -> Answer: ...


def leaders(votes: Mapping[str, str | None]) -> list[str]:
    """Those with the most votes."""
    counts = Counter(choice for choice in votes.values() if choice is not None)
    return sorted(name for name, count in counts.items() if count == max(counts.values()))


class Table:
    def __init__(self, game: Game, seats: Mapping[str, Seat], host: Seat, record: Record, seed: int) -> None:
        self.game, self.seats, self.record = game, list(seats), record
        self.random = random.Random(seed)
        self._seats, self._seed = {**seats, HOST: host}, seed
        self._saved = record.saved("phase")
        self._state: BaseModel = game.state.model_validate(self._saved["state"] if self._saved else {})
        self._out: list[str] = list(self._saved["out"]) if self._saved else []
        self._played: list[str] = list(self._saved["played"]) if self._saved else []
        self._begun: set[str] = set()
        self._counts: Counter[str] = Counter()

    @property
    def playing(self) -> list[str]:
        """The seats that are not out, in their order."""
        return [seat for seat in self.seats if seat not in self._out]

    @property
    def people(self) -> dict[str, PersonSeat]:
        return {name: seat for name, seat in self._seats.items() if isinstance(seat, PersonSeat)}

    @property
    def personas(self) -> dict[str, str]:
        return {name: seat.persona for name, seat in self._seats.items() if isinstance(seat, ModelSeat)}

    def reseat(self, seats: Mapping[str, Seat]) -> None:
        self._seats |= seats

    def words(self, key: str, /, **values: object) -> str:
        return self.game.words(key, **values)

    def one_of(self, key: str, /, **values: object) -> str:
        """For a wording of several lines, one at random."""
        return self.random.choice(self.words(key, **values).splitlines()).strip()

    async def run(self) -> str | None:
        self.record.phase = "start"
        self.announce(" ".join(self.game.rules.split()), kind="aside")
        if self.game.numbered:
            for seat in self.people:
                self.announce(self.words("your_seat", seat=seat), [seat], "aside", seat=seat)
        else:
            listed = ", ".join(f"{number} {seat}" for number, seat in enumerate(self.seats, 1))
            self.announce(self.words("seats", seats=listed), kind="seats", seats=self.seats)
        winner = await self.game.play(self, self._state)
        self.record.phase = "end"
        key = f"wins_{winner}" if winner else "draw"
        usual = self.game.wording.get("wins", f"The winner: {winner}.") if winner else "It is a draw."
        self.record.add(TableEvent("end", self.game.wording.get(key, usual), details={"winner": winner}), "end")
        return winner

    async def phase(self, play: Callable[["Table", Any], Awaitable[None]], number: int | None = None) -> None:
        """Saves the state, and plays one part of the game. A resumed game passes over those that it has played."""
        name = f"{play.__name__.replace('_', ' ')} {'' if number is None else number}".strip()
        if name in self._begun:
            raise Problem(f"The phase `{name}` is played twice. Give each a number of its own.")
        self._begun.add(name)
        if name in self._played:
            return
        self.record.phase = name
        self.random.seed(f"{self._seed} {name}")
        self._counts.clear()
        state = self._state.model_dump(mode="json")
        self.record.save("phase", {"name": name, "played": self._played, "state": state, "out": self._out})
        await play(self, self._state)
        self._played.append(name)

    def announce(self, text: str, to: Iterable[str] | None = None, kind: str = "news", **details: Any) -> None:
        """To everyone, or to those seats. `time="night"` also sets the world's clock."""
        seat = details.pop("seat", None)
        self.record.add(TableEvent(kind, text, seat, None if to is None else tuple(to), details=details), self._key(""))

    def put_out(self, seat: str, text: str, **details: Any) -> None:
        """It is asked nothing more, and steps out of the ring."""
        self._out.append(seat)
        self.announce(text, kind="out", seat=seat, **details)

    async def ask(
        self,
        seat: str,
        reply: type[R],
        text: str,
        *,
        among: Sequence[str] = (),
        heard_by: Iterable[str] | None = None,
        unwise: Collection[str] = (),
        may_pass: bool = False,
        disguised: bool = False,
        cue: str = "",
        refuses: Callable[[str], bool] | None = None,
        advise: Advise | None = None,
        manner: Manner | None = None,
    ) -> R | None:
        """None if the seat abstains, or is a person's and the reply is all for models."""
        blanks, person = blanks_of(reply), self.people.get(seat)
        if seat in self._out or (person and all(blank.part.models_only for blank in blanks)):
            return None
        key, listeners = self._key(seat), None if heard_by is None else tuple(dict.fromkeys([seat, *heard_by]))
        speaks = any(blank.part.to == "listeners" for blank in blanks)
        named = self.seats if set(among) <= set(self.seats) else among
        others = [each for each in among if each != seat or self.game.may_choose_itself]
        question = Question(
            seat,
            text,
            blanks,
            among,
            offered=[each for each in others if each not in unwise] or others or among,
            numbers={name: number for number, name in enumerate(named, 1)},
            seconds=self.game.speak_seconds if speaks else self.game.vote_seconds,
            may_pass=may_pass or not among,
            disguised=disguised,
            cue=cue,
            refuses=refuses,
            advise=advise,
            manner=manner,
            seed=random.Random(f"{self._seed} {key}").getrandbits(30),
        )
        if key not in self.record.replies:
            if person:
                is_secret = self.game.numbered or not speaks or listeners is not None
                self._put(question, is_secret)
            answer = await self._answer(question, speaks)
            self.record.keep_reply(key, asdict(answer), person.person.name if person else None)
        answer = Answer(**self.record.replies[key])
        self._pass_on(question, answer, listeners, key)
        return None if answer.values is None else reply.model_construct(None, **answer.values)

    def say(self, seat: str, text: str, to: str | None = None, aloud: bool = False) -> None:
        """For a game with no turns: to everyone, or as a whisper. Aloud, the server has shown it to its sender."""
        details = {"aloud": True} if aloud else {}
        event = (
            TableEvent("whisper", text, seat, (seat, to), details={"to": to, **details})
            if to
            else TableEvent("speech", text, seat, details=details)
        )
        self.record.add(event, player=self.people[seat].person.name if seat in self.people else None)

    async def in_turn(self, seats: Iterable[str], text: str, heard_by: Iterable[str] | None = None) -> dict[str, str]:
        """Each speaks, one after another. Those who said nothing are left out."""
        listeners = None if heard_by is None else list(heard_by)
        said = {seat: await self.ask(seat, Speech, text, heard_by=listeners) for seat in list(seats)}
        return {seat: reply.speak for seat, reply in said.items() if reply}

    async def vote(
        self,
        voters: Iterable[str],
        among: Sequence[str],
        text: str,
        unwise: Mapping[str, Collection[str]] | None = None,
        advise: Advise | None = None,
    ) -> dict[str, str | None]:
        """All vote at once and in secret, and then the votes are told."""
        seats = [seat for seat in voters if seat not in self._out]
        asking = (
            self.ask(seat, Vote, text, among=among, unwise=(unwise or {}).get(seat, ()), advise=advise)
            for seat in seats
        )
        votes = {
            seat: reply.vote if reply else None
            for seat, reply in zip(seats, await asyncio.gather(*asking), strict=True)
        }
        told = [
            self.words(
                "votes_for",
                name=name or self.words("nobody"),
                count=count,
                voters=", ".join(seat for seat in seats if votes[seat] == name),
            )
            for name, count in Counter(votes.values()).most_common()
        ]
        if told:
            self.announce(self.words("tally", votes="; ".join(told)), kind="tally", votes=votes)
        return votes

    def how_to_answer(self, question: Question) -> str:
        shapes = {blank.shape for blank in question.blanks if not blank.part.models_only}
        listed = (name if self.game.numbered else f"{question.numbers[name]} {name}" for name in question.among)
        if "choice" in shapes:
            return self.words("choices", choices=", ".join(listed))
        return self.words("yes_or_no") if "yes_no" in shapes else ""

    def _key(self, seat: str) -> str:
        """Counted for each seat apart, since sealed votes arrive in any order."""
        self._counts[seat] += 1
        return f"{self.record.phase}/{seat} {self._counts[seat]}"

    def _put(self, question: Question, is_secret: bool) -> None:
        person = self.people[question.seat].person
        how = self.words(
            "how_secretly" if is_secret and person.door == "world" else "how", time=clock(question.seconds)
        )
        text = " ".join(filter(None, [question.text, self.how_to_answer(question), how]))
        self.record.add(TableEvent("ask", text, question.seat, (question.seat,)), player=person.name)

    async def _answer(self, question: Question, speaks: bool) -> Answer:
        began, seat = time.monotonic(), question.seat
        answer = await self._seats[seat].reply(question, self.record.seen_by(seat))
        if speaks and self.game.numbered and self.people and seat in self.seats and seat not in self.people:
            said = (str((answer.values or {}).get(b.name, "")) for b in question.blanks if b.part.to == "listeners")
            # A seat that has nothing to say is as slow about it as a person who has nothing to say.
            needed = typing_time("".join(said), random.Random(question.seed)) if answer.values else question.seconds
            await asyncio.sleep(
                min(needed, question.seconds * (0.8 if answer.values else 1)) - (time.monotonic() - began)
            )
        return answer

    def _pass_on(self, question: Question, answer: Answer, listeners: tuple[str, ...] | None, key: str) -> None:
        seat = question.seat
        person = self.people[seat].person if seat in self.people else None
        events = [TableEvent("retry", fault, seat, NOBODY, details={"wrote": wrote}) for wrote, fault in answer.retries]
        if answer.values is None:
            events.append(TableEvent("abstention", f"{seat} abstains: {answer.why}.", seat, NOBODY))
            events += [TableEvent("aside", self.words("too_late"), seat, (seat,))] if person else []
        for blank in question.blanks:
            if not (person and blank.part.models_only):
                seen_by = {"journal": NOBODY, "memory": (seat,), "listeners": listeners}[blank.part.to]
                value = answer.values[blank.name] if answer.values else None
                events += self._as_events(seat, blank, value, seen_by, answer)
        for number, event in enumerate(events):
            self.record.add(event, f"{key} {number}", person.name if person else None)

    def _as_events(
        self, seat: str, blank: Blank, value: Value, seen_by: tuple[str, ...] | None, answer: Answer
    ) -> list[TableEvent]:
        kind = blank.part.kind
        if blank.shape != "words":
            choice = ("no", "yes")[value] if isinstance(value, bool) else value or self.words("nobody")
            text = self.words("chose", seat=seat, what=kind, choice=choice)
            return [TableEvent(kind, text, seat, seen_by, details={"for": value})]
        if value:
            aloud = {"aloud": True} if answer.aloud and not seen_by else {}
            own = answer.details if blank.part.to == "listeners" else {}
            return [TableEvent(kind, str(value), seat, seen_by, details={**own, **aloud})]
        return [TableEvent("silence", self.words("silent", seat=seat), seat, seen_by)] if kind == "speech" else []
