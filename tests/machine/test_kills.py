import json

import pytest

from tests.hosts import hosting, with_rcon
from tests.kills import FAULTS, kill_and_restart, sticks_handed
from tests.stage import eventually


@pytest.mark.parametrize(
    ("scenario", "fault"), [("play", "world"), ("sitting", FAULTS[-1]), ("mystery", "bots"), ("game", "model")]
)
async def test_all_that_anyone_was_told_is_there_once_after_a_kill(home, scenario, fault):
    """Each life ends with a kill of the controller too. `benchmarks/kills.py` tries every pair many times."""
    assert [each async for each in kill_and_restart(scenario, [fault], home, seed=1)] == [fault]


async def test_the_saved_world_has_each_gift_by_the_time_that_it_is_reported(home, model):
    """A kill can miss this, since a timed save may have come in between."""
    console, gifts = with_rcon(home), 3
    model.answers(f'for _ in range({gifts}):\n    give("stick", 1)\n    wait(1)')
    async with hosting("play", "--json", "--console-port", 0, "--base-url", model.url, home=home) as host:
        await host.says("/look")
        async with console() as rcon:
            await rcon.run(f"give Robin stick {gifts}")
        host.type("do the errand")
        for count in range(1, gifts + 1):
            await eventually(lambda count=count: sticks_handed(host) >= count, 60)
            (file,) = home.glob("worlds/*/world.json")
            (player,) = (each for each in json.loads(file.read_bytes())["players"].values() if each["name"] == "Player")
            assert sum(stack["count"] for stack in player["slots"] if stack) >= count
