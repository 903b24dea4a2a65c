"""A designer's changes, taken on in the middle of play."""

import re
from pathlib import Path

import pytest

from npcbot.play.seed_reload import SeedWatch
from npcbot.session.loading import seed_named
from npcbot.session.minds import Minds
from npcbot.session.settings import Settings

GUIDE = (Path(__file__).parents[2] / "docs/designing.md").read_text(encoding="utf-8")


@pytest.fixture
def seed(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("extends: robin\n")
    return path


@pytest.fixture
async def before_turn(mind, seed):
    minds = Minds([mind], None, Settings(guide="off"))
    await minds.adopt(mind, seed_named(str(seed)))
    return SeedWatch(str(seed), mind, minds).refresh


async def test_a_saved_seed_takes_effect_on_the_next_turn_and_a_broken_one_does_not(player, model, seed, journal):
    seed.write_text("extends: robin\nlore: The well is haunted.\nphrases: {jumped: Boing.}\n")
    assert await player.orders("jump()") == "Boing."
    assert "The well is haunted." in model.prompt()
    assert "haunted" in [*journal.events("prompt")][-1].data["text"]

    seed.write_text("extends: robin\nphrases: {jumpt: Up.}\n")
    heard = await player.orders("jump()")
    assert "own.yaml:2: `jumpt` is not in the phrasebook" in heard
    assert str(seed.parent) not in heard
    assert await player.orders("jump()") == "Boing."

    seed.write_text("extends: robin\nwithout: jump\nrepair: false\n")
    assert "don't know how" in await player.orders("jump()")


async def test_the_guides_ability_works_in_the_world(room, player, seed):
    name, source = re.search(r"```python\n# (\S+)\n(.*?)```", GUIDE, re.S).groups()
    seed.with_name(name).write_text(source)
    seed.write_text(f"extends: robin\nabilities: [{name}]\nwithout: [give]\n")
    assert "share" in await player.says("help")
    assert "no bread" in await player.orders('share("bread")')
    await room.run("give Robin bread 6")
    await player.orders('share("bread")')
    assert await room.inventory_of("Steve") == await room.inventory_of("Robin") == {"bread": 3}
