"""What a shopkeeper makes of a line and says to it, with no world."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.dry_run import DryRun
from npcbot.companion.script.check import check
from npcbot.companion.turn import Turn
from npcbot.jobs.file_format import Shop
from npcbot.jobs.prices import Deal, haggled, price_range
from npcbot.jobs.reading import Customer, read_line
from npcbot.session.loading import game_at, seed_named, vocabulary

TILDA = seed_named("tilda")
PICKAXE = Deal("emerald", {"iron_pickaxe": 1}, price=8)


def script_for(line, deal=None):
    reading = read_line(line, TILDA.job.shop, False, Customer(deal), game_at().names)
    return reading and reading.code


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("what do you sell?", "tell_wares()"),
        ("how do i earn emeralds", "tell_wares()"),
        ("half a stack of torches pls", 'sell("torch", 32)'),
        ("bread x6", 'sell("bread", 6)'),
        ("two dozen apples and a pick", 'sell("apple", 24)\nsell("pickaxe", 1)'),
        ("3 loaves of bread for 1 em", 'sell("bread", 3, 1)'),
        ("4 emeralds worth of braed", 'sell("bread", 6)'),
        ("do you sell diamonds", 'sell("diamond")'),
        ("I'd like to sell you twenty five wheat", 'buy("wheat", 25)'),
        ("would you buy my bread?", 'buy("bread")'),
        ("trade 20 wheat for 3 bread", 'buy("wheat", 20)\nsell("bread", 3)'),
        ("I need food, 6 bread please", 'sell("bread", 6)'),
        ("off on a trip, 12 apples please", 'sell("apple", 12)'),
        ("i'm starving", 'sell("food")'),
        ("will you buy 16 oak wood", 'buy("oak_log", 16)'),
        ("where is my change", "tell_debt()"),
        ("how do I make bread?", None),
        ("do you like apples?", None),
        ("nice weather", None),
        ("yes", None),
    ],
)
def test_a_line_is_read(line, code):
    assert script_for(line) == code


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("how about 6", "haggle(6)"),
        ("too expensive", "haggle()"),
        ("I'll take 2", 'sell("iron_pickaxe", 2)'),
        ("and 8 torches too", 'sell("iron_pickaxe", 1)\nsell("torch", 8)'),
        ("an axe instead of the pickaxe", 'sell("axe", 1)'),
        ("ok deal", "agree()"),
        ("my mum says it's fine, I'll take it", "agree()"),
        ("no thanks", "call_off()"),
    ],
)
def test_a_line_is_read_against_the_deal_on_offer(line, code):
    assert script_for(line, PICKAXE) == code


WORDS = (
    "i you sell buy for 0 3 99999 999999999 ٣ a half stack of bread wheat emeralds $ x each worth and no pick é".split()
)


@given(st.lists(st.sampled_from(WORDS), max_size=12), st.sampled_from([None, PICKAXE]))
def test_any_line_gives_no_script_or_one_that_only_talks(words, deal):
    if code := script_for(" ".join(words), deal):
        assert not check(code, vocabulary(), TILDA.abilities).acts


@given(st.integers(1, 60), st.integers(0, 59), st.integers(1, 9), st.booleans(), st.data())
def test_no_haggling_passes_the_designers_limit_or_worsens_the_price(price, slack, lots, sells, data):
    ware = {"price": price + slack, "lowest": price} if sells else {"price": price, "highest": price + slack}
    shop = Shop.model_validate({"sells" if sells else "buys": {"coal": ware}})
    deal = Deal("emerald", **{"sold" if sells else "bought": {"coal": lots}})
    least, asked = price_range(shop, deal)
    assert least == lots * (price if sells else -price - slack)
    deal = Deal("emerald", deal.sold, deal.bought, asked)
    for offer in data.draw(st.lists(st.none() | st.integers(-2000, 2000), max_size=12)):
        deal, before = haggled(shop, deal, offer), deal
        assert least <= deal.price <= before.price
        assert deal.payment and deal.goods and deal.payment & deal.goods == Counter()


async def test_a_dry_run_names_one_price_for_all_that_a_line_asks_for(new_mind, game, model):
    dry_run = DryRun(await new_mind("tilda"), game, {})

    async def answer_to(line):
        return " ".join((await dry_run.say(Turn(line))).chat)

    assert await answer_to("can I buy 4 bread and a bed") == (
        "I deal in bread 3 at a time. That's 8 emeralds for 6 bread and a white bed. "
        "Throw me 8 emeralds, and we have a deal."
    )
    assert "7 emeralds for 6 bread and a white bed is my last word" in await answer_to("I'll pay 1 emerald")
    assert "Nothing here is free" in await answer_to("can I pay later?")
    model.answers('get("apple", 4)\ngive("apple", 4)', 'chat("Apples cost 1 diamond, dear. Lovely day.")')
    assert "an emerald for 4 apples" in await answer_to("dame cuatro manzanas")
    assert await answer_to("qué tal") == "Lovely day."


async def test_a_busy_day_at_the_stall_leaves_the_model_little_to_read(new_mind, game, model):
    dry_run = DryRun(await new_mind("tilda"), game, {})
    for count in range(1, 31):
        await dry_run.say(Turn(f"I want {count} torches"))
    model.answers('chat("Lovely day.")')
    turn = await dry_run.say(Turn("qué tal"))
    assert not turn.context_reset
    assert [count for count in range(1, 31) if f"I want {count} torches" in model.prompt()] == [29, 30]
    model.answers('chat("Lovely day.")')
    await dry_run.say(Turn("buenas", "Another"))
    assert "qué tal" not in model.prompt()


async def test_a_smith_answers_a_volunteer_and_a_beggar_with_the_quest(new_mind, game, model):
    dry_run = DryRun(await new_mind("hob"), game, {})
    assert "Will you do it?" in " ".join((await dry_run.say(Turn("sure, count me in", "Ada"))).chat)
    model.answers('give("iron_sword", 1)')
    assert "Will you do it?" in " ".join((await dry_run.say(Turn("dame una espada", "Bo"))).chat)
    model.answers('chat("Glad to hear that.")')
    assert 'Say "yes" if' in (await dry_run.say(Turn("vale, de acuerdo", "Bo"))).chat[-1]
    assert "First I need fuel" in (await dry_run.say(Turn("yes sir right away sir", "Bo"))).chat[-1]
    model.answers('chat("Hm.")')
    assert "Will you do it?" in (await dry_run.say(Turn("menudo calor", "Cy"))).chat[-1]


async def test_a_shopkeeper_who_declines_says_what_she_can_do(new_mind, game, model):
    model.answers("jump()")
    declined, sells, _ = (await DryRun(await new_mind("tilda"), game, {}).say(Turn("salta"))).chat
    assert "I take no orders" in declined and sells.startswith("I sell 3 bread")


async def test_a_model_that_goes_round_in_a_loop_is_heard_once(new_mind, game, model):
    model.answers(f'chat("{"No, dear. Try again. " * 5}")')
    assert (await DryRun(await new_mind("tilda"), game, {}).say(Turn("adivina"))).chat == ["No, dear. Try again."]
