"""What differs on servers of other versions, as far as it can be shown without one."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.minecraft import node
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined, version_at
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes import signs
from npcbot.scenes.calm import calm
from npcbot.scenes.visitor import Visitor
from npcbot.session.loading import game_at
from tests.stage import difficult_server, node_server


@pytest.mark.parametrize("protocol", range(754, 776))
async def test_every_accepted_protocol_leads_to_game_data(protocol):
    async with difficult_server(protocol=protocol) as address:
        version = await version_at(address)
    assert "iron_pickaxe" in game_at.__wrapped__(version).data.recipes


@pytest.mark.parametrize("version", ["1.16.5", "1.17.1", "1.18.2", "1.20.1", "1.21.8", "26.1"])
async def test_a_bot_reads_a_lit_column_of_that_version(version):
    async with node_server("one_column_server.js", version) as address, joined(address, "Robin") as client:
        (found,) = await MineflayerBody(client).blocks(["gold_block"])
    assert (client.version, found.position.block()) == (version, (8, 63, 8))


@pytest.mark.parametrize(("version", "baby", "wool"), [("1.16.5", 15, 16), ("1.18.2", 16, 17), ("26.1", 16, 18)])
def test_an_animal_s_name_age_and_wool_are_found_in_old_and_new_versions(version, baby, wool):
    sheep = {"name": "sheep", "metadata": {2: "Dolly", baby: True, wool: 14}}
    script = f"""
        const {{ field }} = require({json.dumps(str(node.SCRIPTS / "bot/metadata"))})
        const bot = {{ registry: require('prismarine-registry')('{version}') }}
        const keys = ['custom_name', 'baby', 'wool', 'owneruuid']
        console.log(JSON.stringify(keys.map(key => field(bot, {json.dumps(sheep)}, key))))"""
    found = subprocess.run([node.NODE, "-e", script], capture_output=True, env=node.environment(), check=True)
    assert json.loads(found.stdout) == ["Dolly", True, 14, None]


async def test_the_syntax_is_that_of_the_server_itself(server):
    assert "written_book_content" in (await server.rcon.syntax()).book("T", "A", ["one"])
    assert (await server.rcon.syntax()).version == "1.20.5"


class NewerServer(Rcon):
    def __init__(self):
        self.rules = {"advance_time": "true", "advance_weather": "false", "spawn_mobs": "true"}

    async def run(self, command):
        verb, name, *value = command.split()
        if verb != "gamerule" or name not in self.rules:
            return "Incorrect argument for command"
        self.rules[name] = value[0] if value else self.rules[name]
        return f"Gamerule {name} is currently set to: {self.rules[name]}"


async def test_a_room_stills_the_server_under_the_new_rule_names_and_puts_them_back():
    console = NewerServer()
    before = dict(console.rules)
    async with calm(console):
        assert set(console.rules.values()) == {"false"}
    assert console.rules == before


class ServerWithANether(Rcon):
    def __init__(self):
        self.commands = []

    async def run(self, command):
        self.commands.append(command)
        fields = {"Pos": "[1.5d, 40.0d, -2.5d]", "Dimension": '"minecraft:the_nether"', "playerGameType": "0"}
        return f"Steve has the following entity data: {fields.get(command.split()[-1], '[]')}"


async def test_a_player_who_came_from_another_dimension_is_put_back_there():
    console = ServerWithANether()
    await (await Visitor.called("Steve", console)).put_back("Steve", console)
    assert "execute in minecraft:the_nether run tp Steve 1.5 40.0 -2.5" in console.commands


def test_a_line_that_is_too_wide_for_a_sign_is_broken_elsewhere():
    assert signs.fitted(["Mend the telescope", "then pull"]) == ["Mend the", "telescope then", "pull"]
    assert signs.fitted(["Toll for the door", "One"]) == ["Toll for the door", "One"]


@given(st.text("aiW 日", max_size=80))
def test_wrapping_loses_no_letter_and_leaves_no_line_too_wide(text):
    lines = signs.wrapped(text)
    assert all(map(signs.fits, lines)) and "".join(lines).replace(" ", "") == text.replace(" ", "")
