"""The functions that a seed gets with a post, a shop or quests. They only talk, so no script can part with goods."""

from game_api.ability import Ability, ability
from game_api.job import Job
from game_api.npc import Npc
from game_api.parameters import AnyItem, Share


def _job(npc: Npc) -> Job:
    if not npc.job:
        raise npc.cannot("job_elsewhere")
    return npc.job


@ability(acts=False, needs_world=False, required=True, examples={"what is your job": "tell_job()"})
async def tell_job(npc: Npc) -> None:
    """Say what it is there for."""
    await _job(npc).tell_job(npc)


@ability(acts=False, required=True)
async def move_post(npc: Npc) -> None:
    """Make the place where the player stands its post. Only its owner, or the terminal's player, can have that done."""
    await _job(npc).move_post(npc)


@ability(acts=False, needs_world=False, required=True, examples={"show me your wares": "tell_wares()"})
async def tell_wares(npc: Npc) -> None:
    """Say what it sells and buys, with the prices."""
    _job(npc).tell_wares(npc)


@ability(acts=False, needs_world=False, required=True)
async def sell(npc: Npc, item: AnyItem = "", count: Share = 0, price: Share = 0) -> None:
    """Name its price for something that the player wants to buy. `price` is what the player offers, if they do."""
    _job(npc).sell(npc, item, count, price)


@ability(acts=False, needs_world=False, required=True)
async def buy(npc: Npc, item: AnyItem = "", count: Share = 0, price: Share = 0) -> None:
    """Bid for something that the player wants to sell. `price` is what the player asks, if they do."""
    _job(npc).buy(npc, item, count, price)


@ability(acts=False, needs_world=False, required=True, examples={"that is robbery": "haggle()"})
async def haggle(npc: Npc, price: Share = 0) -> None:
    """Answer a plea for a better price, or the player's own price, within the seed's limits."""
    _job(npc).haggle(npc, price)


@ability(acts=False, needs_world=False, required=True, examples={"have you an errand for me": "tell_quest()"})
async def tell_quest(npc: Npc) -> None:
    """Offer a quest, or say where the player stands in it."""
    await _job(npc).tell_quest(npc)


@ability(acts=False, needs_world=False, required=True)
async def agree(npc: Npc) -> None:
    """Take the player's yes to the deal or the quest that it last offered."""
    _job(npc).agree(npc)


@ability(acts=False, needs_world=False, required=True)
async def call_off(npc: Npc) -> None:
    """Take the player's no to the deal or the quest that it last offered."""
    _job(npc).call_off(npc)


@ability(acts=False, needs_world=False, required=True, examples={"you still owe me": "tell_debt()"})
async def tell_debt(npc: Npc) -> None:
    """Say what it owes the player, which it then hands over, with anything of theirs that it holds."""
    _job(npc).tell_debt(npc)


def _declared(*functions: object) -> list[Ability]:
    return [vars(each)["ability"] for each in functions]


OF_A_POST = _declared(tell_job, move_post)
OF_A_SHOP = _declared(tell_wares, sell, buy, haggle, agree, call_off, tell_debt)
OF_QUESTS = _declared(tell_quest, agree, call_off, tell_debt)
JOB_ABILITIES = {each.name: each for each in (*OF_A_POST, *OF_A_SHOP, *OF_QUESTS)}
