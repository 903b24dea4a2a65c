"""Quests: offering them, and judging each player's steps. Nothing that is said here goes into the model's history."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from game_api.body import Items, Position
from game_api.knowledge.amounts import amounts
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.names import Names
from game_api.npc import Npc, among, first
from npcbot.jobs.books import FINISHED, less
from npcbot.jobs.file_format import JobDescription, Quest, Step
from npcbot.jobs.workplace import Workplace
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.scene import Spot
from npcbot.scenes.triggers import ConditionChecker, has_the_words

# A chest, a lever or a plate is the same for everyone, so it counts only for a player who is this near.
BESIDE, ON_A_PLATE = 6, 1.2


@dataclass(frozen=True)
class Standing:
    quest: Quest
    index: int

    @property
    def step(self) -> Step:
        return self.quest.steps[self.index]


def chosen_from(held: Items, wanted: Items, names: Names) -> tuple[Counter[str], Counter[str]]:
    """Those of some items that are wanted, and what is still missing. A family, such as "log", takes any member."""
    chosen, missing = Counter[str](), Counter[str]()
    kinds = {name: names.items(names.thing(name) or name) for name in wanted}
    for name in sorted(wanted, key=lambda name: len(kinds[name])):
        some = Counter(first(wanted[name], among(Counter(held) - chosen, kinds[name])))
        chosen, missing = chosen + some, missing + Counter({name: wanted[name] - some.total()})
    return chosen, missing


class _World:
    """Spots are the world's own coordinates."""

    def __init__(self, rcon: Rcon, game: GameKnowledge) -> None:
        self._rcon, self._found = rcon, dict[Spot, str]()
        self._switches = [name for name in game.data.blocks if name.endswith(("lever", "_button", "_pressure_plate"))]

    def position(self, spot: Spot) -> Position:
        return Position(*spot)

    async def switch_at(self, spot: Spot) -> str:
        """No command names a block, so the server is asked about each that it may be."""
        for name in [*filter(None, [self._found.get(spot)]), *self._switches]:
            if await self._rcon.passes(f"block {Position(*spot)} {name}"):
                self._found[spot] = name
                return name
        return self._switches[0]


class Quests:
    def __init__(self, name: str, job: Callable[[], JobDescription], workplace: Workplace, game: GameKnowledge) -> None:
        self._name, self._job, self._workplace, self._names = name, job, workplace, game.names
        self._books = workplace.books_of(name)
        self._world = _World(workplace.rcon, game) if workplace.rcon else None
        self._passwords: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=8))
        """The lines with a password in them that each player has said during their present step."""

    def standing_of(self, player: str) -> Standing | None:
        """A player is on one of its quests at a time. If that has been shortened, they are on its last step."""
        for quest in self._playable():
            if (index := self._books.step_of(player, quest.id)) not in (None, FINISHED):
                return Standing(quest, min(index or 0, len(quest.steps) - 1))
        return None

    def on_offer(self, player: str) -> Quest | None:
        unlocked = (quest for quest in self._not_begun(player) if not self._waiting_for(player, quest))
        return None if self.standing_of(player) else next(unlocked, None)

    def wanted_from(self, player: str) -> Items:
        return standing.step.bring if (standing := self.standing_of(player)) else {}

    def hears_a_password(self, player: str, said: str) -> bool:
        standing = self.standing_of(player)
        passwords = [each.password for each in standing.step.when if each.password] if standing else []
        if is_heard := any(has_the_words(said, password) for password in passwords):
            self._passwords[player.lower()].append(said)
        return is_heard

    async def tell(self, npc: Npc) -> Quest | None:
        """Returns the quest that it has offered, if it has."""
        player = npc.speaker
        if await self.advance(npc):
            return None
        if standing := self.standing_of(player):
            quest, step = standing.quest, self._in_words(npc, standing.step)
            npc.remark(
                "quest_standing", title=quest.title, number=standing.index + 1, count=len(quest.steps), step=step
            )
        elif offered := self.on_offer(player):
            reward = amounts(offered.reward)
            offer = npc.words("quest_offer", offer=offered.offer.strip(), reward=reward) if reward else offered.offer
            npc.remark("quest_step", step=f"{offer.strip()} {npc.words('quest_confirm')}")
            return offered
        elif locked := next(iter(self._not_begun(player)), None):
            npc.remark("quest_locked", title=self._title_of(*self._waiting_for(player, locked)[0]))
        else:
            npc.remark("quest_all_done" if self._playable() else "quest_none")
        return None

    def begin(self, npc: Npc, quest: Quest) -> None:
        self._books.enter("began a quest", npc.speaker, quest=quest.id, step=0)
        npc.remark("quest_begun", step=self._in_words(npc, quest.steps[0]))

    async def advance(self, npc: Npc) -> bool:
        """If the player's step is done, takes what they brought and tells them the next. Returns whether it was."""
        player = npc.speaker
        if not (standing := self.standing_of(player)) or not await self._is_so(player, standing.step):
            return False
        quest, step, held = standing.quest, standing.step, self._books.held_for(player)
        brought, missing = chosen_from(held, step.bring, self._names)
        if missing or standing != self.standing_of(player):  # another look may have been quicker
            return False
        is_last = standing.index + 1 == len(quest.steps)
        reward, handed = Counter(quest.reward if is_last else {}), held if brought else Counter[str]()
        self._books.enter(
            "finished a quest" if is_last else "did a step",
            player,
            quest=quest.id,
            step=FINISHED if is_last else standing.index + 1,
            held=less(handed),
            owed=reward + (handed - brought),
            unsupplied=reward if self._workplace.rcon else {},
            paid=brought,
            got=reward,
        )
        self._passwords.pop(player.lower(), None)
        if is_last:
            following = npc.words("quest_finished", title=quest.title)
        else:
            following = self._in_words(npc, quest.steps[standing.index + 1])
        npc.remark("quest_step", step=f"{step.done.strip() or npc.words('quest_step_done')} {following}")
        return True

    def _playable(self) -> list[Quest]:
        can_see = bool(self._workplace.rcon) or self._workplace.is_a_dry_run
        return [quest for quest in self._job().quests if can_see or not quest.needs_rcon]

    def _not_begun(self, player: str) -> list[Quest]:
        return [quest for quest in self._playable() if self._books.step_of(player, quest.id) is None]

    def _waiting_for(self, player: str, quest: Quest) -> list[tuple[str, str]]:
        earlier = quest.waits_for(self._name)
        return [(giver, id) for giver, id in earlier if self._workplace.books_of(giver).step_of(player, id) != FINISHED]

    def _title_of(self, giver: str, id: str) -> str:
        quests = self._workplace.jobs.get(giver, JobDescription()).quests
        return next((quest.title for quest in quests if quest.id == id), id)

    def _in_words(self, npc: Npc, step: Step) -> str:
        how = npc.words("quest_throw", items=amounts(step.bring)) if step.bring else ""
        return f"{step.text.strip()} {how}".strip()

    async def _is_so(self, player: str, step: Step) -> bool:
        said, rcon, spots = self._passwords.get(player.lower(), ()), self._workplace.rcon, self._job().spots
        if not all(any(has_the_words(line, each.password) for line in said) for each in step.when if each.password):
            return False
        if not rcon or not step.needs_rcon:
            return not step.needs_rcon
        with suppress(Problem):  # the player has left, or nothing is loaded there
            here = Position(*await rcon.position_of(player))
            for each in step.when:
                if (spot := each.chest or each.lever or each.plate) and here.distance_to(
                    Position(*spots[spot]).offset(0.5, 0, 0.5)
                ) > (ON_A_PLATE if each.plate else BESIDE):
                    return False
            return await ConditionChecker(rcon, self._names, self._world, spots, [player], [], said).sees(step.when)
        return False
