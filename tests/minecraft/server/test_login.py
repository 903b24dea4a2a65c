"""What Mojang's client needs in order to join, by the login sequence in the Minecraft Wiki's protocol FAQ (1.21)."""

import json
from itertools import groupby

from npcbot.minecraft import node
from npcbot.minecraft.client import joined
from tests.stage import raw_client

DOCUMENTED = {
    "login": "compress success",
    "configuration": "custom_payload feature_flags select_known_packs registry_data tags finish_configuration",
    "play": (
        "login difficulty abilities held_item_slot entity_status declare_commands position player_info update_time "
        "spawn_position game_state_change update_view_position map_chunk window_items update_health"
    ),
}


def fields_of(seen, name):
    return [packet["fields"] for packet in seen if packet["name"] == name]


def game_data(kind):
    return json.loads((node.game_data_folder() / "pc/1.21.3" / f"{kind}.json").read_bytes())


async def test_the_login_sequence_is_the_documented_one(valley, console):
    seen = await raw_client(valley, keep=["game_state_change", "registry_data", "login"])
    expected = [(state, name) for state, names in DOCUMENTED.items() for name in names.split()]
    sent = [packet for packet, _ in groupby((packet["state"], packet["name"]) for packet in seen)]
    assert sent[: len(expected)] == expected
    assert fields_of(seen, "game_state_change")[0]["reason"] == "level_chunks_load_start"
    registries = {each["id"]: each["entries"] for each in fields_of(seen, "registry_data")}
    for needed in ("worldgen/biome", "damage_type", "chat_type", "painting_variant", "wolf_variant"):
        assert registries[f"minecraft:{needed}"]
    dimension = fields_of(seen, "login")[0]["worldState"]["dimension"]
    assert registries["minecraft:dimension_type"][dimension]["key"] == "minecraft:overworld"


async def test_tags_number_blocks_as_this_version_does(valley, console):
    (packet,) = fields_of(await raw_client(valley, keep=["tags"]), "tags")
    tags = next(each["tags"] for each in packet["tags"] if each["tagType"] == "minecraft:block")
    names = {block["id"]: block["name"] for block in game_data("blocks")}
    tagged = {tag["tagName"]: {names[number] for number in tag["entries"]} for tag in tags}
    assert "ladder" in tagged["minecraft:climbable"]
    assert {"stone", "iron_ore", "deepslate"} <= tagged["minecraft:mineable/pickaxe"]


async def test_a_newcomer_gets_the_player_list_and_then_sees_players_as_players(valley, console):
    async with joined(valley.address, "Earlier"):
        seen = await raw_client(valley, keep=["player_info", "spawn_entity"])
    listed = {entry["player"]["name"]: entry for entry in fields_of(seen, "player_info")[0]["data"]}
    assert listed.keys() == {"Earlier", "Raw"}
    assert all(entry["listed"] for entry in listed.values())
    (body,) = [each for each in fields_of(seen, "spawn_entity") if each["objectUUID"] == listed["Earlier"]["uuid"]]
    assert body["type"] == next(each["id"] for each in game_data("entities") if each["name"] == "player")


async def test_the_chest_is_listed_in_its_column_so_that_it_is_drawn(valley, console):
    columns = fields_of(await raw_client(valley, keep=["map_chunk"]), "map_chunk")
    (column,) = [each for each in columns if (each["x"], each["z"]) == (-1, -1)]
    assert [(each["x"], each["y"], each["z"]) for each in column["blockEntities"]] == [(13, 64, 13)]


async def test_another_version_is_told_which_to_use(valley, console):
    (refusal,) = fields_of(await raw_client(valley, version="1.21.4", keep=["disconnect"]), "disconnect")
    assert json.loads(refusal["reason"]) == {"translate": "multiplayer.disconnect.incompatible", "with": ["1.21.3"]}


async def test_spam_gets_a_client_kicked_as_on_mojangs_server(valley, console):
    seen = await raw_client(valley, send=[["chat_command", {"command": "list"}]] * 14, keep=["kick_disconnect"])
    assert "disconnect.spam" in json.dumps(fields_of(seen, "kick_disconnect"))
