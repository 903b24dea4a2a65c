"""What users stored in format 1 must open whole in every later version. Never change the files in tests/format1."""

import csv
import json

import pytest

from npcbot.companion.memory_store import MemoryStore
from npcbot.design.check import check_file
from npcbot.games.loading import game_from
from npcbot.games.mystery.case import found_in
from npcbot.games.mystery.runner import story_named
from npcbot.games.table import Table
from npcbot.games.table.record import games_in
from npcbot.journal import store
from npcbot.machine.problem import Problem
from npcbot.minecraft import rcon
from npcbot.minecraft.client import joined
from npcbot.minecraft.world import embedded_world
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import load_settings
from npcbot.study.export import export_to
from tests.tables import AnySeat


async def test_the_content_and_the_settings_open(stored):
    files = [*stored.rglob("*.yaml"), stored / "server.properties"]
    assert len(files) == 10
    for path in files:
        assert (await check_file(str(path))).mistakes == []
    settings = load_settings()
    assert (settings.player_name, settings.limits.calls, world_settings(settings).motd) == ("Ada", 80, "Café")


def test_the_journal_has_its_memories_its_case_and_its_study(stored):
    with store.opened(stored / "journal.sqlite") as journal:
        memory = MemoryStore(journal, "Wren", "embedded kept-7").of("Ada")
        assert (memory.all_of("note"), memory.all_of("place")["camp"][:3]) == (
            {"my cat is soot": "my cat is Soot"},
            [3.5, 64, 0.5],
        )
        assert found_in(journal, story_named("bell")) == ["soot"]
    export_to(stored / "out", None, ())

    def column(table, name):
        with (stored / f"out/{table}.csv").open(encoding="utf-8-sig", newline="") as file:
            return [row[name] for row in csv.DictReader(file)]

    assert column("participants", "status") == ["completed", "unfinished"]
    assert column("turns", "said") == ["what is the word", "which fruit"]
    assert "'=café 你好" in (stored / "out/answers.csv").read_text("utf-8-sig")


async def test_the_unfinished_game_goes_on_from_its_vote(stored):
    with store.opened(stored / "journal.sqlite") as journal:
        (record,) = games_in(journal)
        setup, before, asked = record.saved("setup"), len(record.events), []
        seats = dict.fromkeys(record.saved("lobby")["seats"], AnySeat(asked))
        await Table(game_from(setup["game"], setup["content"], 1), seats, AnySeat(), record, setup["seed"]).run()
    assert (asked[0][0].text, record.events[before].phase) == ("Whom do you vote out?", "vote 1")
    assert record.events[-2].details["roles"]["Ada"] == "witch"
    assert any(event.text == "The moon rises on night 2." for event in record.events)


async def test_the_world_is_as_it_was_left(stored):
    async with (
        embedded_world(world_settings(load_settings(port=0))) as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Wren"),
    ):
        assert await console.inventory_of("Wren") == {"dirt": 2}
        assert await console.passes("block 0 63 1 air") and await console.passes("block 0 63 3 grass_block")
        assert await console.contents_of(-3, 64, -3) == {"bread": 6, "apple": 4, "torch": 8}


async def test_a_world_from_a_newer_version_is_refused_untouched(stored):
    path = stored / "worlds/kept-7/world.json"
    path.write_text(newer := json.dumps({**json.loads(path.read_text()), "version": 2}))
    with pytest.raises(Problem, match="newer npcbot"):
        async with embedded_world(world_settings(load_settings(port=0))):
            pass
    assert path.read_text() == newer
