"""Werewolf, from the deal to the last day."""

from collections.abc import Callable
from dataclasses import dataclass

from npcbot.games.table import Table, leaders
from npcbot.games.table.replies import Advice, Advise, Suspicion
from npcbot.games.werewolf import adviser
from npcbot.games.werewolf.state import Accusation, Check, Cure, Kill, Poison, Rules, Shot, Village, WolfPlan, confesses


@dataclass(frozen=True)
class Werewolf:
    rules: Rules

    def advising(self, table: Table, decide: Callable[..., Advice], *given: str | None) -> Advise:
        return adviser.advising(table.game, self.rules, decide, *given)

    async def play(self, table: Table, village: Village) -> str | None:
        await table.phase(self.deal)
        for day in range(1, self.rules.days + 1):
            for phase in (self.night, self.dawn, self.discussion, self.vote):
                if not village.winner(self.rules):
                    await table.phase(phase, day)
        await table.phase(self.reveal)
        return village.winner(self.rules)

    async def deal(self, table: Table, village: Village) -> None:
        roles = table.random.sample(self.rules.roles, len(self.rules.roles))
        village.roles = dict(zip(table.seats, roles, strict=True))
        for seat, role in village.roles.items():
            text = table.words(f"role_{role}", wolves=", ".join(village.alive("wolf")))
            pack = {"pack": village.alive("wolf")} if role == "wolf" else {}
            table.announce(text, [seat], "role", seat=seat, role=role, **pack)
        if self.rules.wolves_may_reveal:
            table.announce(table.words("may_reveal", word=table.words("reveal_word")), village.alive("wolf"), "aside")

    async def night(self, table: Table, village: Village) -> None:
        village.day += 1
        table.announce(table.words("night", day=village.day), time="midnight")
        village.victim, village.poisoned = await self.wolves_choose(table, village), None
        table.announce(
            table.words("prey", name=village.victim or table.words("nobody")), village.alive("wolf"), "aside"
        )
        for witch in village.alive("witch"):
            await self.witch_acts(table, village, witch)
        for seer in village.alive("seer"):
            await self.seer_looks(table, village, seer)

    async def wolves_choose(self, table: Table, village: Village) -> str | None:
        wolves, anyone = village.alive("wolf"), village.alive()
        wish = None
        for _ in range(self.rules.conference_rounds if len(wolves) > 1 else 0):
            wishes = set()
            for wolf in wolves:
                plot = await self.plot(table, village, wolf, wish)
                wishes.add(wish := plot.kill if plot else None)
            if len(wishes) == 1 and wish:
                return wish
        asking, advise = table.words("kill"), self.advising(table, adviser.victim)
        kills = {
            each: await table.ask(each, Kill, asking, among=anyone, unwise=wolves, advise=advise) for each in wolves
        }
        most = leaders({wolf: reply.kill for wolf, reply in kills.items() if reply})
        return table.random.choice(most) if most else None

    async def plot(self, table: Table, village: Village, wolf: str, proposed: str | None) -> WolfPlan | None:
        """A model goes along with the last wolf, or picks before it speaks, so that its words and its wish agree."""
        wolves, anyone, cue = village.alive("wolf"), village.alive(), "cue_agree"
        if not proposed or proposed in wolves or wolf == wolves[0]:
            advise = self.advising(table, adviser.victim, proposed)
            pick = await table.ask(wolf, Suspicion, table.words("kill"), among=anyone, unwise=wolves, advise=advise)
            proposed, cue = pick.suspect if pick else None, "cue_plot"
        others = [seat for seat in anyone if seat != proposed] if proposed else wolves
        advise = self.advising(table, adviser.plot, proposed, cue)
        return await table.ask(
            wolf, WolfPlan, table.words("plot"), among=anyone, heard_by=wolves, unwise=others, advise=advise
        )

    async def witch_acts(self, table: Table, village: Village, witch: str) -> None:
        if village.has_cure and village.victim and (village.victim != witch or village.day == 1):
            advise = self.advising(table, adviser.cure, village.victim)
            reply = await table.ask(witch, Cure, table.words("cure", name=village.victim), advise=advise)
            if reply and reply.cure:
                table.announce(table.words("cured", name=village.victim), [witch], cured=village.victim)
                village.has_cure, village.victim = False, None
                return
        if village.has_poison:
            others = [seat for seat in village.alive() if seat != witch]
            advise = self.advising(table, adviser.poison)
            dose = await table.ask(witch, Poison, table.words("poison"), among=others, may_pass=True, advise=advise)
            if dose and dose.poison:
                village.has_poison, village.poisoned = False, dose.poison

    async def seer_looks(self, table: Table, village: Village, seer: str) -> None:
        others = [seat for seat in village.alive() if seat != seer]
        advise = self.advising(table, adviser.check)
        reply = await table.ask(seer, Check, table.words("check"), among=others, unwise=village.checked, advise=advise)
        if reply and (seen := reply.check):
            village.checked.append(seen)
            is_a_wolf = village.roles[seen] == "wolf"
            text = table.words("a_wolf" if is_a_wolf else "no_wolf", name=seen)
            table.announce(text, [seer], checked=seen, is_a_wolf=is_a_wolf)

    async def dawn(self, table: Table, village: Village) -> None:
        # In the order of the seats, which does not tell who was bitten and who poisoned.
        dead = [seat for seat in village.alive() if seat in (village.victim, village.poisoned)]
        table.announce(table.words("dawn" if dead else "quiet_dawn", day=village.day), time="day", dead=dead)
        village.fates |= {seat: "poisoned" if seat == village.poisoned else "killed" for seat in dead}
        village.is_day_cut_short = False
        await self.bury(table, village, dead, "died")

    async def discussion(self, table: Table, village: Village) -> None:
        alive = village.alive()
        first = table.random.randrange(len(alive))
        for seat in alive[first:] + alive[:first]:
            words = await self.accuse(table, village, seat)
            reveals = words.lower().strip(" .!") == table.words("reveal_word").lower()
            if reveals and village.roles[seat] == "wolf" and self.rules.wolves_may_reveal:
                village.fates[seat], village.is_day_cut_short = "revealed", True
                await self.bury(table, village, [seat], "revealed")
                return

    async def accuse(self, table: Table, village: Village, seat: str) -> str:
        advise = self.advising(table, adviser.suspect)
        hunch = await table.ask(seat, Suspicion, table.words("suspect"), among=village.alive(), advise=advise)
        name = hunch.suspect if hunch else None
        asking = table.words("accuse", name=name) if name else table.words("discuss")
        advise = self.advising(table, adviser.speech, name)
        reply = await table.ask(seat, Accusation, asking, refuses=confesses, advise=advise)
        return reply.speak if reply else ""

    async def vote(self, table: Table, village: Village) -> None:
        if village.is_day_cut_short:
            return
        alive = village.alive()
        advise = self.advising(table, adviser.vote)
        most = leaders(await table.vote(alive, alive, table.words("vote"), advise=advise))
        if len(most) > 1 and (voters := [seat for seat in alive if seat not in most]):
            tied = [seat for seat in alive if seat in most]
            table.announce(table.words("runoff", names=", ".join(tied)))
            most = leaders(await table.vote(voters, tied, table.words("vote"), advise=advise))
        if len(most) != 1:
            table.announce(table.words("nobody_out"))
            return
        village.fates[most[0]] = "exiled"
        await self.bury(table, village, most, "exiled")

    async def bury(self, table: Table, village: Village, dead: list[str], how: str) -> None:
        """A hunter is asked before stepping out, since those who are out are asked nothing."""
        shots = []
        for seat in dead:
            if village.roles[seat] == "hunter" and village.fates[seat] != "poisoned" and village.alive():
                asking, advise = table.words("shoot"), self.advising(table, adviser.shot)
                reply = await table.ask(seat, Shot, asking, among=village.alive(), may_pass=True, advise=advise)
                shots += [(seat, reply.shoot)] if reply and reply.shoot else []
        for seat in dead:
            table.put_out(seat, table.words(how, name=seat), how=how)
        for hunter, target in shots:
            village.fates[target] = "shot"
            table.put_out(target, table.words("shot", hunter=hunter, name=target), how="shot", hunter=hunter)

    async def reveal(self, table: Table, village: Village) -> None:
        roles = ", ".join(f"{seat} ({table.words(role)})" for seat, role in village.roles.items())
        table.announce(
            table.words("roles", roles=roles), kind="reveal", time="day", roles=village.roles, fates=village.fates
        )
