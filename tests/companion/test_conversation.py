"""What holds from one line to the next."""

from unittest import mock

import pytest

from game_api.player_memory import PlayerMemory
from npcbot.companion.mentions import keep_mentions
from npcbot.companion.translations import language_of, translations
from npcbot.companion.turn import Turn
from npcbot.english.about_self import facts_about_the_speaker


async def test_the_answer_to_a_question_reaches_the_model_with_the_order_that_it_completes(talk, model):
    asked = await talk.to("put something up by the chest", 'ask("What shall I build?")')
    assert asked.chat == ["What shall I build?"]
    done = await talk.to("a tower 6 high", 'build("tower", height=6, at="next to chest")')
    assert (done.rule, done.calls[0].args["at"]) == ("model", "next to chest")
    assert 'by the chest\nask("What shall I build?")' in model.prompt()[-200:]


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("a fair bit taller", 'rebuild("tower", height=11)'),
        ("hm, bigger i reckon", 'rebuild("tower")'),
        ("i fancy it two blocks taller", 'rebuild("tower", height=10)'),
        ("i fancy it 3 lower", 'rebuild("tower", height=5)'),
    ],
)
async def test_taller_is_worked_out_in_blocks(talk, said, code):
    await talk.to("build a tower")
    assert (await talk.to(said, 'rebuild("tower")')).code == code


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("btw I'm a vet, so be nice to the cows", ["I'm a vet"]),
        ("My sister is called Wren. Get me some wood", ["My sister is called Wren"]),
        ("i really hate caves", ["i really hate caves"]),
        ("me llamo Inés", ["me llamo Inés"]),
        ("i'm hungry", []),
        ("i love it", []),
        ("what is my name", []),
        ("build a kennel for my dog", []),
    ],
)
def test_only_what_stays_true_of_the_player_is_a_mention(said, facts):
    assert facts_about_the_speaker(said) == facts


async def test_a_mention_outlasts_a_reset_and_can_be_forgotten(talk):
    await talk.to("my ferret is called Bramble, by the way", 'chat("A fine name.")')
    await talk.to("i'm a vet", 'chat("Good for you.")')
    await talk.to("reset")
    recalled = await talk.to("what was my ferret's name again", "answer()")
    assert recalled.chat == ['You told me: "my ferret is called Bramble"']
    assert "don't know" in (await talk.to("what is my favourite song", "answer()")).chat[0]


async def test_after_a_note_is_forgotten_the_embedded_model_has_little_to_read_again(talk, model):
    talk.mind.restore_prompt = mock.AsyncMock()
    await talk.to("lovely weather for ducks", 'chat("Quite.")')
    await talk.to("I'm Odile btw", 'chat("Welcome.")')
    for number in range(6):
        await talk.to(f"be a sport, take {number}", "jump()")
    talk.memory_of("Player").set("note", "i m odile btw", None)
    await talk.to("whatever takes your fancy", "jump()")
    kept = [words in model.prompt() for words in ("for ducks", "I'm Odile", "take 0", "take 5")]
    assert kept == [True, False, False, True]


async def test_forgetting_a_note_leaves_what_other_players_said(talk, model, monkeypatch):
    monkeypatch.setattr("npcbot.companion.ask_model.TYPING_S", 0)
    talk.mind.restore_prompt = mock.AsyncMock()
    await talk.to("I'm Odile btw", 'chat("Welcome.")')
    model.answers("jump()")
    await talk.say(Turn("humour an old friend", speaker="Bo"))
    for number in range(6):
        await talk.to(f"be a sport, take {number}", "jump()")
    talk.memory_of("Player").set("note", "i m odile btw", None)
    await talk.to("whatever takes your fancy", "jump()")
    assert "humour an old friend" in model.prompt() and "I'm Odile" not in model.prompt()


async def test_a_mention_that_gives_way_to_newer_ones_takes_no_conversation_with_it(talk, model, monkeypatch):
    monkeypatch.setattr("npcbot.companion.mentions.MOST_KEPT", 1)
    await talk.to("I'm Odile btw", 'chat("Welcome.")')
    await talk.to("my ferret is called Bramble", 'chat("A fine name.")')
    await talk.to("whatever takes your fancy", "jump()")
    assert len(talk.memory_of("Player").all_of("note")) == 1 and "I'm Odile btw" in model.prompt()


async def test_what_the_player_said_of_themselves_is_never_said_as_its_own(talk):
    await talk.to("my ferret is called Bramble", 'chat("A fine name.")')
    turn = await talk.to("tell me about your pets then", 'chat("My ferret is called Bramble.")')
    assert turn.chat == ['You told me: "my ferret is called Bramble"']


@pytest.mark.parametrize(
    ("said", "language"),
    [
        ("tráeme un poco de arena", "es"),
        ("me traz uma pá", "pt"),
        ("tu peux venir ici", "fr"),
        ("komm doch bitte her", "de"),
        ("принеси песок", "ru"),
        ("给我一些沙子", "zh"),
        ("give me a pie", None),
        ("do me a favour", None),
        ("pls mine sum dirt lmao", None),
        ("i need to mine en masse at the base", None),
    ],
)
def test_a_lines_language_is_told_by_its_common_words_and_letters(said, language):
    assert language_of(said, translations(), None) == language


async def test_the_engine_speaks_the_players_language_and_takes_their_yes(talk):
    assert (await talk.to("vuela hasta la luna", 'cannot("volar")')).chat[0].startswith("Lo siento")
    assert (await talk.to("dame 2 huesos por favor", 'give("bone", 20)')).chat[0].startswith("Para asegurarme")
    assert (await talk.to("sí")).code == 'give("bone", 20)'
    assert (await talk.to("grow wings")).chat[0].startswith("Sorry")


def test_a_new_phrasebook_is_written_checked_and_spoken(npcbot, home, model):
    file = home / "phrasebooks/it.yaml"
    npcbot("new", "phrasebook", "it")
    file.write_text(file.read_text("utf-8").replace("Sorry, I can't {what}.", "Non posso {what}."), "utf-8")
    assert "a phrasebook in Italian" in npcbot("check", "it").out
    model.answers('cannot("volare")')
    tried = npcbot("try", "--json", "--base-url", model.url, typed="ciao, vieni volando\n")
    assert tried.lines[0]["chat"][0].startswith("Non posso volare.")
    file.write_text("language: Italian\nphrases:\n  came: Eccomi, {nome}.\n")
    checked = npcbot("check", "it")
    assert "it.yaml:3: In braces, `came` can use nothing" in checked.out + checked.err


def test_with_no_world_a_name_may_be_a_players_or_a_places(npcbot, model):
    model.answers('go_to("Ada")\nbuild("wall", at="behind the mill")\ngo_to("north")', 'attack("Ada")')
    went, fought = npcbot("try", "--json", "--base-url", model.url, typed="one\ntwo\n").lines
    assert [(each["name"], each["args"].get("at")) for each in went["calls"]] == [
        ("go_to", None),
        ("build", "behind the mill"),
        ("move", None),
    ]
    assert [each["name"] for each in fought["calls"]] == ["cannot"]


@pytest.mark.parametrize("said", ["¡Basta!", "arrête-toi", "Стой", "停下！"])  # noqa: RUF001
async def test_stop_needs_no_model_in_any_language(talk, said):
    turn = await talk.to(said)
    assert (turn.rule, turn.code) == ("control", "stop()")


async def test_the_players_cousin_stays_the_players(talk):
    turn = await talk.to("my cousin flooded the cellar once", 'chat("Oh dear. My cousin sounds like a handful.")')
    assert turn.chat == ["Oh dear. Your cousin sounds like a handful."]


async def test_an_order_whose_condition_does_not_hold_says_so(talk):
    turn = await talk.to("if it is dark, hop about", "if is_night():\n    jump()")
    assert turn.chat == ["I checked, and that isn't so just now, so I did nothing."]


async def test_exceptions_given_one_by_one_are_all_kept(talk):
    turn = await talk.to("stow the lot bar the bow and the map", 'put("everything", but="bow", but="map")')
    assert turn.code == 'put("everything", but="bow, map")'


@pytest.mark.parametrize(("said", "depth"), [("deeper", 2), ("ok, 3 blocks deeper please", 3)])
async def test_deeper_after_a_hole_needs_no_model(talk, said, depth):
    await talk.to("dig a hole")
    assert (await talk.to(said)).code == f'dig(depth={depth}, at="in hole")'


async def test_deeper_is_left_to_the_model_once_the_hole_is_filled(talk):
    await talk.to("scoop out a pit and shovel it shut", 'dig()\nfill("hole")')
    assert (await talk.to("deeper", "dig(depth=4)")).code == "dig(depth=4)"


@pytest.mark.parametrize(("said", "kept"), [("i keep newts", True), ("i keep dying", False)])
def test_what_a_player_keeps_is_a_mention_and_what_keeps_happening_is_none(said, kept):
    keep_mentions(said, memory := PlayerMemory())
    assert bool(memory.all_of("note")) == kept


async def test_a_mention_is_found_however_the_model_words_it(talk):
    await talk.to("hello, I'm Odile and i study beetles", 'chat("Welcome.")')
    assert (await talk.to("so what do i study", "answer()")).chat == ['You told me: "i study beetles"']
    assert (
        (await talk.to("anything on file about me?", 'tell_about("me")')).chat[0].startswith("You told me: \"I'm Odile")
    )
    memory = PlayerMemory()
    keep_mentions("I'm Odile and i study beetles", memory)
    assert memory.nearest("the player studies beetles") == ("note", "i study beetles")


async def test_a_plain_question_for_a_recipe_gets_the_recipe_alone(talk):
    assert (await talk.to("btw how would one craft a jukebox", "answer()")).code == 'tell_recipe("jukebox")'


async def test_what_is_read_ahead_is_how_the_next_prompt_begins_and_is_read_once(new_talk, model):
    async def situation():
        return "Now: dusk; idle."

    talk = await new_talk(has_adapter=True)
    talk.mind.restore_prompt, talk.situation = mock.AsyncMock(), situation
    async with talk.mind.service.turn_of(talk.mind.restore_prompt):
        model.answers("")
    for _ in range(2):
        await talk.mind.read_ahead(await situation())
    assert len(model.requests) == 1
    await talk.to("whatever takes your fancy", "jump()")
    assert model.prompt(0).endswith("# Now: dusk; idle.\n\n# Player:")
    assert model.prompt().startswith(model.prompt(0))


async def test_what_an_item_takes_is_its_recipe(talk):
    turn = await talk.to("how much iron does a hopper cost", "answer()")
    assert turn.code == 'tell_recipe("hopper")'


async def test_what_the_player_has_is_looked_up_in_their_notes(talk):
    await talk.to("i have two dogs at home", 'chat("Lovely!")')
    assert "two dogs" in (await talk.to("what animals do i have", "answer()")).chat[0]


async def test_a_line_does_not_wait_for_what_others_said_after_it_to_be_read(talk, model):
    model.answers("jump()", 'chat("Hello!")', "come()", "jump()", "jump()")
    await talk.say(Turn("whatever takes your fancy", "Ada"))
    waiting = Turn("and something for me", "Bo")
    await talk.say(Turn("lovely weather for ducks", "Cy"))
    await talk.say(Turn("be a sport about it", "Bo"))
    await talk.say(waiting)
    assert "your fancy" in model.prompt()
    assert "be a sport" in model.prompt()
    assert "for ducks" not in model.prompt()
    await talk.say(Turn("as you see fit", "Bo"))
    assert "for ducks" in model.prompt()
