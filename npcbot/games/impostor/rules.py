"""Who's the AI, from the deal to the reveal."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from npcbot.games.impostor.manners import are_wordy, language_in, manner_of
from npcbot.games.impostor.state import Consent, Party, Plan, ShortSpeech, Strategy, TopicIdea, gives_away
from npcbot.games.table import Table, leaders
from npcbot.games.table.replies import Suspicion
from npcbot.games.table.table import HOST

FEW = 3


def _who_spoke_of(seat: str, party: Party) -> str | None:
    """The last to name this seat's number since it last spoke."""
    speakers = list(party.said)
    since = speakers[speakers.index(seat) + 1 :] if seat in speakers else speakers
    number = rf"(?<![\d.:]){seat.rpartition(' ')[2]}(?![\d:]|\.\d| ?(?:am|pm|times)\b)"
    return next((each for each in reversed(since) if re.search(number, party.said[each])), None)


@dataclass(frozen=True)
class Impostor:
    ais: int
    rounds: int
    secret_roles: bool
    topics: Mapping[str, str]
    strategies: Mapping[str, Strategy]
    habits: Mapping[str, Sequence[str]]

    async def play(self, table: Table, party: Party) -> str | None:
        await table.phase(self.deal)
        for number in range(1, self.rounds + 1):
            for phase in (self.speak, self.vote):
                if not party.result:
                    await table.phase(phase, number)
        await table.phase(self.reveal)
        return None if party.result == "draw" else party.result or "ais"

    async def deal(self, table: Table, party: Party) -> None:
        eligible = [seat for seat in table.seats if self.secret_roles or seat not in table.people]
        ais = table.random.sample(eligible, self.ais)
        party.roles = {seat: "ai" if seat in ais else "human" for seat in table.seats}
        for seat, role in party.roles.items():
            table.announce(table.words(f"role_{role}"), [seat], "role", seat=seat, role=role)
        theme, spare = table.random.choice([*self.topics.items()])
        idea = await table.ask(
            HOST, TopicIdea, table.words("think_of_a_topic", theme=theme), cue=table.one_of("cue_topic")
        )
        party.topic = idea.topic if idea and idea.topic.endswith("?") else spare
        table.announce(table.words("topic", topic=party.topic, ais=self.ais), kind="topic")

    async def speak(self, table: Table, party: Party) -> None:
        party.round += 1
        table.announce(table.words("round", round=party.round, rounds=self.rounds))
        for seat in table.playing:
            asking, cue = await self.prepare(table, party, seat)
            by_people = party.said_by_people if seat not in table.people else []
            if are_wordy(by_people):
                asking = f"{asking} {table.words('at_length')}"
            if language := language_in(by_people):
                asking, cue = f"{asking} {table.words('in_language', language=language)}", ""
            remark = await table.ask(
                seat, ShortSpeech, asking, disguised=True, cue=cue, refuses=gives_away, manner=manner_of(by_people)
            )
            party.said.pop(seat, None)
            if remark:
                party.said[seat] = remark.speak
                party.said_by_people += [remark.speak] if seat in table.people else []

    async def prepare(self, table: Table, party: Party, seat: str) -> tuple[str, str]:
        """What the seat is asked, and how a model begins. An AI first chooses a strategy; a person is asked nothing."""
        strategy = None
        if party.roles[seat] == "ai" and (
            plan := await table.ask(seat, Plan, table.words("plan"), among=[*self.strategies])
        ):
            strategy = self.strategies.get(plan.strategy or "")
        hint = f" {strategy.hint}" if strategy else ""
        habit = table.random.choice(self.habits.get(table.personas.get(seat, "")) or [""])
        if party.round == 1:
            return table.words("speak", topic=party.topic) + hint, habit
        hunch = await table.ask(seat, Suspicion, table.words("suspect"), among=table.playing)
        if seat not in table.people and (asker := _who_spoke_of(seat, party)):
            asking = table.words("reply", name=asker, said=party.said[asker])
            return asking, table.one_of("cue_reply", n=asker.rpartition(" ")[2])
        if not hunch or not (name := hunch.suspect):
            return table.words("speak_again") + hint, habit
        begins = table.random.choice((strategy or table.random.choice([*self.strategies.values()])).begins or [""])
        asking = table.words("answer", name=name, said=party.said.get(name, "")) + hint
        return asking, begins.replace("{n}", name.rpartition(" ")[2])

    async def vote(self, table: Table, party: Party) -> None:
        most = leaders(await table.vote(table.playing, table.playing, table.words("vote")))
        if len(most) == 1:
            role, party.ties = party.roles[most[0]], 0
            table.put_out(most[0], table.words(f"out_{role}", name=most[0]), role=role)
        else:
            party.ties += 1
            table.announce(table.words("tie"))
        left = sorted(party.roles[seat] for seat in table.playing)
        if "ai" not in left or "human" not in left:
            party.result = "humans" if "human" in left else "ais"
        elif left == ["ai", "human"]:
            party.result = "draw"
        elif party.ties >= 2 and len(left) <= FEW and party.round < self.rounds:
            await self.offer_to_end(table, party)

    async def offer_to_end(self, table: Table, party: Party) -> None:
        replies = await asyncio.gather(*(table.ask(seat, Consent, table.words("offer")) for seat in table.playing))
        if 2 * sum(bool(reply and reply.end) for reply in replies) > len(replies):
            party.result = "draw"
        table.announce(table.words("agreed" if party.result else "play_on"))

    async def reveal(self, table: Table, party: Party) -> None:
        players = {seat: table.people[seat].person.name if seat in table.people else None for seat in table.seats}
        told = (
            table.words("was", seat=seat, role=table.words(role), who=players[seat] or table.words("model"))
            for seat, role in party.roles.items()
        )
        table.announce(" ".join(told), kind="reveal", roles=party.roles, players=players)
