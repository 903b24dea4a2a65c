import threading

from tests.stage import eventually


async def test_with_a_full_disk_nothing_is_said_to_be_remembered_and_play_goes_on(player, npc, journal):
    database = journal._database
    # The file may not grow, and each event needs it to: SQLite then gives its own error for a full disk.
    database.execute("PRAGMA max_page_count = 1")
    database.execute(
        "CREATE TEMP TRIGGER no_room AFTER INSERT ON events BEGIN "
        "INSERT INTO events (at, run, kind, data) VALUES ('', '', '', zeroblob(99999)); END"
    )
    assert "couldn't write that down" in await player.orders('remember("the key is under the mat")')
    assert npc._environment.memory_of("Steve").entries == {}
    assert await player.orders('chat("Still here.")') == "Still here."
    database.execute("DROP TRIGGER no_room")
    database.execute("PRAGMA max_page_count = 100000")
    await player.orders('remember("the key is under the mat")')
    assert len(list(journal.events("memory"))) == 1


async def test_a_player_who_floods_is_slowed_and_told_while_another_is_served(player, newcomer, npc, model):
    flooder, let_go = await newcomer("Spammy", 3, 3), threading.Event()
    model.answers(
        lambda _: let_go.wait(30) and 'chat("One.")', 'chat("Hello, Steve.")', 'chat("Two.")', 'chat("Three.")'
    )
    for number in range(7):
        await flooder.client.say(f"Robin, riddle number {number}")
    await eventually(lambda: len(npc.turns) == 4 and model.requests)
    assert "Hello, Steve." in await player.says("Robin, how is your day?")
    let_go.set()
    await eventually(lambda: "Three." in flooder.hears())
    assert flooder.hears().count("too much at once") == 1 and len(model.requests) == 4


async def test_a_player_hears_a_word_while_the_model_is_slow(player, model, monkeypatch):
    monkeypatch.setattr("npcbot.companion.voice.LONGEST_SILENCE_S", 0.5)
    let_go = threading.Event()
    model.answers(lambda _: let_go.wait(30) and 'chat("There.")')
    await player.client.say("Robin, think hard")
    await eventually(lambda: "Bear with me" in player.hears())
    let_go.set()
    await eventually(lambda: "There." in player.hears())
