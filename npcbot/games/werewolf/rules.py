"""Werewolf, from the deal to the last day."""

from dataclasses import dataclass

from npcbot.games.table import Table, leaders
from npcbot.games.table.replies import Suspicion
from npcbot.games.werewolf.state import Accusation, Check, Cure, Kill, Poison, Rules, Shot, Village, WolfPlan, confesses


@dataclass(frozen=True)
class Werewolf:
    rules: Rules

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
            table.announce(text, [seat], "role", seat=seat, role=role)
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
        for _ in range(self.rules.conference_rounds if len(wolves) > 1 else 0):
            plots: list[WolfPlan | None] = []
            for wolf in wolves:
                plots.append(await self.plot(table, village, wolf, plots[-1].kill if plots and plots[-1] else None))
            wishes = {plot.kill if plot else None for plot in plots}
            if len(wishes) == 1 and None not in wishes:
                return wishes.pop()
        kills = {each: await table.ask(each, Kill, table.words("kill"), among=anyone, unwise=wolves) for each in wolves}
        most = leaders({wolf: reply.kill for wolf, reply in kills.items() if reply})
        return table.random.choice(most) if most else None

    async def plot(self, table: Table, village: Village, wolf: str, proposed: str | None) -> WolfPlan | None:
        """A model goes along with the last wolf, or picks before it speaks, so that its words and its wish agree."""
        wolves, anyone, cue = village.alive("wolf"), village.alive(), "cue_agree"
        if not proposed or proposed in wolves:
            pick = await table.ask(wolf, Suspicion, table.words("kill"), among=anyone, unwise=wolves)
            proposed, cue = pick.suspect if pick else None, "cue_plot"
        others = [seat for seat in anyone if seat != proposed] if proposed else wolves
        cue = table.one_of(cue, name=proposed) if proposed else ""
        return await table.ask(
            wolf, WolfPlan, table.words("plot"), among=anyone, heard_by=wolves, unwise=others, cue=cue
        )

    async def witch_acts(self, table: Table, village: Village, witch: str) -> None:
        if village.has_cure and village.victim and (village.victim != witch or village.day == 1):
            reply = await table.ask(witch, Cure, table.words("cure", name=village.victim))
            if reply and reply.cure:
                table.announce(table.words("cured", name=village.victim), [witch])
                village.has_cure, village.victim = False, None
                return
        if village.has_poison:
            others = [seat for seat in village.alive() if seat != witch]
            dose = await table.ask(witch, Poison, table.words("poison"), among=others, may_pass=True)
            if dose and dose.poison:
                village.has_poison, village.poisoned = False, dose.poison

    async def seer_looks(self, table: Table, village: Village, seer: str) -> None:
        others = [seat for seat in village.alive() if seat != seer]
        reply = await table.ask(seer, Check, table.words("check"), among=others, unwise=village.checked)
        if reply and (seen := reply.check):
            village.checked.append(seen)
            table.announce(table.words("a_wolf" if village.roles[seen] == "wolf" else "no_wolf", name=seen), [seer])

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
        friends = village.friends_of(seat)
        hunch = await table.ask(seat, Suspicion, table.words("suspect"), among=village.alive(), unwise=friends)
        asking, cue, knows = table.words("discuss"), "", False
        if hunch and (name := hunch.suspect):
            knows = village.roles[seat] == "seer" and name in village.checked and village.roles[name] == "wolf"
            asking, cue = (
                table.words("accuse", name=name),
                table.one_of("cue_seer" if knows else "cue_accuse", name=name),
            )
        reply = await table.ask(seat, Accusation, asking, disguised=not knows, cue=cue, refuses=confesses)
        return reply.speak if reply else ""

    async def vote(self, table: Table, village: Village) -> None:
        if village.is_day_cut_short:
            return
        alive = village.alive()
        friends = {seat: village.friends_of(seat) for seat in alive}
        most = leaders(await table.vote(alive, alive, table.words("vote"), friends))
        if len(most) > 1 and (voters := [seat for seat in alive if seat not in most]):
            tied = [seat for seat in alive if seat in most]
            table.announce(table.words("runoff", names=", ".join(tied)))
            most = leaders(await table.vote(voters, tied, table.words("vote"), friends))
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
                reply = await table.ask(seat, Shot, table.words("shoot"), among=village.alive(), may_pass=True)
                shots += [(seat, reply.shoot)] if reply and reply.shoot else []
        for seat in dead:
            table.put_out(seat, table.words(how, name=seat), how=how)
        for hunter, target in shots:
            village.fates[target] = "shot"
            table.put_out(target, table.words("shot", hunter=hunter, name=target), how="shot")

    async def reveal(self, table: Table, village: Village) -> None:
        roles = ", ".join(f"{seat} ({table.words(role)})" for seat, role in village.roles.items())
        table.announce(
            table.words("roles", roles=roles), kind="reveal", time="day", roles=village.roles, fates=village.fates
        )
