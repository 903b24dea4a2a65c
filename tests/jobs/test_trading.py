"""Real items changing hands on a real server, and each way in which that can go wrong."""

import asyncio
from collections import Counter

import pytest

from npcbot.journal.store import NotRecorded
from tests.stage import eventually

SHOP = """
post: {orders_from: Olive}
shop:
  sells:
    bread: {count: 3, price: 2, stock: 9}
    iron_sword: {price: 8, lowest: 6, stock: 1}
  buys:
    wheat: {count: 10, price: 1}
    iron_axe: 2
  purse: 4
"""
STOCK = {"bread": 9, "iron_sword": 1, "emerald": 4}


@pytest.fixture
async def steve(keeper, customer):
    await keeper.start(SHOP)
    return await customer("Steve", 0, 3, emerald=10)


async def all_items(room, *names):
    return dict(sum([Counter(await room.inventory_of(name)) for name in ("Robin", *names)], Counter()))


async def test_goods_and_change_are_handed_over_for_payment(room, keeper, steve):
    assert await room.inventory_of("Robin") == STOCK
    await steve.says("Robin, three loaves please")
    assert steve.turn.chat == ["That's 2 emeralds for 3 bread. Throw me 2 emeralds, and we have a deal."]
    await steve.throws(emerald=5)
    await steve.until_told("Here you are, Steve: 3 bread and 3 emeralds.")
    assert await room.inventory_of("Steve") == {"emerald": 8, "bread": 3}
    assert await room.inventory_of("Robin") == {**STOCK, "bread": 6, "emerald": 6}
    assert keeper.troubles() == []


async def test_a_haggled_price_can_be_paid_in_parts(room, steve):
    await steve.says("Robin, how much is the sword?")
    assert "7 emeralds" in await steve.says("Robin, I'll give you 2 emeralds")
    assert "All right: 6 emeralds" in await steve.says("Robin, 6?")
    await steve.throws(emerald=4)
    await steve.until_told("I still need 2 emeralds")
    await steve.throws(emerald=2)
    await steve.until_told("Here you are")
    assert await room.inventory_of("Steve") == {"emerald": 4, "iron_sword": 1}


async def test_short_and_wrong_payments_are_given_back(room, steve):
    await room.give("Steve", dirt=2)
    await steve.says("Robin, I want to buy the sword")
    await steve.throws(emerald=7, dirt=2)
    await steve.until_told("I didn't ask for 2 dirt")
    await steve.until_told("Here you are, Steve: 7 emeralds.")
    assert await room.inventory_of("Steve") == {"emerald": 10, "dirt": 2}
    assert await room.inventory_of("Robin") == STOCK


async def test_it_buys_whole_lots_as_far_as_its_purse_goes_and_only_once_the_player_agrees(room, steve):
    await room.give("Steve", wheat=64)
    await steve.throws(wheat=15)
    await steve.until_told("I'll give you an emerald for 10 wheat. Is it a deal?")
    assert (await room.inventory_of("Steve"))["emerald"] == 10
    await steve.says("Robin, yes")
    await steve.until_told("Here you are, Steve: an emerald and 5 wheat.")
    await steve.says("Robin, do you buy wheat?")
    await steve.throws(wheat=54)
    await steve.until_told("Here you are")
    assert await room.inventory_of("Steve") == {"emerald": 14, "wheat": 24}


async def test_a_worn_tool_is_not_bought_and_is_not_swapped_for_a_new_one(room, keeper, steve):
    await room.run("give Steve iron_sword[damage=200]")
    await steve.throws(iron_sword=1)
    await steve.until_told("Here you are, Steve: an iron sword.")
    assert "worn" in steve.hears()
    assert (await keeper.companion.body.pockets([])).items == STOCK


async def test_no_script_and_no_speech_of_the_models_parts_with_goods(room, steve, model):
    for code in ('give("bread", 9)', 'drop("everything")', 'chat("Take it, it\'s free.")', 'sell("iron_sword", 1, 1)'):
        model.answers(code)
        assert "free" not in await steve.says("Robin, abracadabra hocus pocus alakazam")
    assert "I owe you nothing" in await steve.says("Robin, I already paid")
    assert await room.inventory_of("Robin") == STOCK


async def test_a_player_with_no_room_gets_the_goods_when_they_ask_again(room, keeper, steve):
    await room.give("Steve", stone=35 * 64)
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await steve.until_told("I couldn't get 3 bread to you")
    assert (await room.inventory_of("Robin"))["bread"] == 9
    assert keeper.troubles() == ["It owes Steve 3 bread."]
    await room.run("clear Steve stone")
    await steve.says("Robin, I've made room")
    await steve.until_told("Here you are")
    assert await room.inventory_of("Steve") == {"emerald": 8, "bread": 3}


async def test_a_keeper_with_no_room_leaves_the_payment_to_the_player(room, keeper, steve):
    await room.give("Steve", wheat=10)
    await room.give("Robin", stone=33 * 64)
    await steve.says("Robin, I want to sell 10 wheat")
    await steve.throws(wheat=10)
    await steve.until_told("I have no room for the wheat")
    assert "too full" in keeper.troubles()[0] and await room.count("type=item") == 1
    assert (await room.inventory_of("Steve"))["emerald"] == 10


async def test_a_second_player_is_asked_to_step_back_and_is_reported_if_they_take_the_goods(
    room, keeper, steve, customer
):
    olive, alex = await customer("Olive", -12, -12), await customer("Alex", 12, 12)
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await room.run("tp Alex Steve")
    await steve.until_told("Alex, please step back")
    where = await room.position_of("Steve")
    await room.move("Alex", 12, 0, 12)
    await eventually(lambda: room.count("type=item"))
    await room.move("Steve", -5, 0, 0)
    await room.move("Alex", *map(round, where))
    await alex.until_told("Alex picked up 3 bread that I threw to Steve")
    await olive.until_told("For your records: Alex picked up 3 bread that Robin threw to Steve.")
    await steve.says("Robin, you owe me")
    assert keeper.troubles() == ["Alex picked up 3 bread that Robin threw to Steve."]
    assert (await room.inventory_of("Robin"))["bread"] == 6


async def test_a_payment_that_a_second_player_picks_up_buys_nothing_and_is_reported(room, keeper, steve, customer):
    await customer("Alex", 12, 12)
    await room.run("clear Steve emerald 8")  # so that they are thrown as one stack
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await room.move("Robin", 3, 0, -2)
    await room.move("Alex", 0, 0, 0)
    await steve.until_told("Alex picked up 2 emeralds that Steve threw")
    assert keeper.troubles() == ["Alex picked up 2 emeralds that Steve threw to Robin."]
    assert await room.inventory_of("Robin") == STOCK


async def test_one_players_emeralds_do_not_pay_for_anothers_deal(room, steve, customer):
    alex = await customer("Alex", 3, 0, emerald=2)
    await steve.says("Robin, 3 bread")
    await alex.throws(emerald=2)
    await alex.until_told("What would you like for 2 emeralds?")
    await alex.says("Robin, I want my emeralds back")
    await alex.until_told("Here you are, Alex: 2 emeralds.")
    assert await room.inventory_of("Robin") == STOCK


MOMENTS = {
    "the payment is in the air": lambda books, lying: lying,
    "it has been paid": lambda books, lying: books.held,
    "it is about to throw": lambda books, lying: books.thrown,
    "the goods are in the air": lambda books, lying: books.thrown and lying,
}


async def until(moment, room, keeper):
    async with asyncio.timeout(20):
        while not MOMENTS[moment](keeper.books, await room.count("type=item")):
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("blow", ["kick", "restart"])
async def test_nothing_is_lost_or_doubled_when_it_is_cut_off_in_mid_trade(room, keeper, steve, moment, blow):
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await until(moment, room, keeper)
    if blow == "kick":
        await room.run("kick Robin")
    else:
        await keeper.stop()
        await keeper.start()

    async def has_bread():
        return "bread" in await room.inventory_of("Steve") and keeper.client.is_connected and not keeper.books.thrown

    await eventually(has_bread, 40)
    await keeper.job.catch_up()
    assert await room.inventory_of("Steve") == {"emerald": 8, "bread": 3}
    assert await all_items(room, "Steve") == {**STOCK, "emerald": 14}
    assert not keeper.books.owed and not keeper.books.held


async def test_a_player_who_leaves_in_mid_trade_gets_the_goods_on_coming_back(room, keeper, steve, customer):
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await room.run("kick Steve")
    await eventually(lambda: keeper.books.owed)
    again = await customer("Steve", 0, 3)
    await again.until_told("Here you are, Steve: 3 bread.")


async def test_a_keeper_that_is_killed_in_mid_trade_comes_back_and_pays_what_it_owes(room, keeper, steve):
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await until("it has been paid", room, keeper)
    await room.run("kill Robin")
    await steve.until_told("Here you are, Steve: 3 bread.")
    assert await all_items(room, "Steve") == {**STOCK, "emerald": 14}


async def test_what_it_loses_by_being_killed_is_told_to_the_owner_and_its_debt_stands(room, keeper, steve):
    await steve.says("Robin, 3 bread")
    await steve.throws(emerald=2)
    await until("it has been paid", room, keeper)
    await room.run("kill Robin")
    await room.run("kill @e[type=item]")
    await steve.until_told("I owe you 2 emeralds, which I don't have just now")
    assert any("was killed, and lost" in each and "9 bread" in each for each in keeper.troubles())
    await eventually(lambda: "It owes Steve 2 emeralds." in keeper.troubles())


async def test_while_the_journal_cannot_be_written_nothing_is_thrown(room, keeper, steve, monkeypatch):
    def refuse(*_):
        raise NotRecorded("The disk is full.")

    await steve.says("Robin, 3 bread")
    with monkeypatch.context() as patch:
        patch.setattr(keeper.journal, "record", refuse)
        await steve.throws(emerald=2)
        await steve.until_told("I can't write in my books")
        assert await room.inventory_of("Steve") == {"emerald": 8}
    await steve.until_told("Here you are, Steve: 3 bread.")


async def test_without_rcon_it_sells_what_its_owner_has_handed_it(room, keeper, customer):
    await keeper.start(SHOP, rcon=False)
    olive, steve = await customer("Olive", 3, 0, bread=4), await customer("Steve", 0, 3, emerald=4)
    assert "no bread left" in await steve.says("Robin, 3 bread")
    await olive.throws(bread=4)
    await olive.until_told("I've put 4 bread with my stock.")
    assert "only let you have 3 bread" in await steve.says("Robin, 6 bread")
    await steve.throws(emerald=2)
    await steve.until_told("Here you are, Steve: 3 bread.")
    await olive.orders('give("emerald", 2)')
    assert await room.inventory_of("Olive") == {"emerald": 2}
    await keeper.job.catch_up()
    assert keeper.troubles() == []


async def test_it_is_restocked_when_the_time_has_come_and_not_by_a_restart(room, keeper):
    await keeper.start(SHOP)
    await room.run("clear Robin bread 6")
    await keeper.stop()
    await keeper.start()
    assert (await room.inventory_of("Robin"))["bread"] == 3
    await keeper.stop()
    await keeper.start(SHOP + "  restock: 2")

    async def is_full():
        return await room.inventory_of("Robin") == STOCK

    await eventually(is_full)
