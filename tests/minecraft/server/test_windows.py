"""The clicks that people make and mineflayer does not."""

from npcbot.minecraft.client import joined
from tests.stage import raw_client

PICK, SHIFT, NUMBER, DRAG, DOUBLE = 0, 1, 2, 5, 6


def click(mode, slot, button=0):
    return ["window_click", {"windowId": 0, "mode": mode, "slot": slot, "mouseButton": button}]


async def after(valley, console, name, gifts, *clicks):
    async with joined(valley.address, name):
        for gift in gifts:
            await console.run(f"give {name} {gift}")
    await raw_client(valley, name, send=clicks)
    async with joined(valley.address, name):
        return {
            each["Slot"]: (each["id"][10:], each["count"]) for each in await console.data(f"entity {name}", "Inventory")
        }


async def test_dragging_over_the_grid_and_shift_clicking_crafts_all_it_can(valley, console):
    drag = [click(DRAG, -999, 0), *(click(DRAG, slot, 1) for slot in (1, 2, 3, 4)), click(DRAG, -999, 2)]
    slots = await after(valley, console, "Dragger", ["oak_planks 9"], click(PICK, 36), *drag, click(SHIFT, 0))
    assert sorted(slots.values()) == [("crafting_table", 2), ("oak_planks", 1)]


async def test_double_click_number_keys_and_armour(valley, console):
    halves = [click(PICK, 36, 1), click(PICK, 9), click(PICK, 36), click(DOUBLE, 36), click(PICK, 10)]
    clicks = [*halves, click(NUMBER, 10, 8), click(SHIFT, 37)]
    slots = await after(valley, console, "Sorter", ["dirt 10", "iron_helmet"], *clicks)
    assert slots == {8: ("dirt", 10), 103: ("iron_helmet", 1)}


async def test_nothing_can_be_put_in_the_product_or_conjured_in_survival(valley, console):
    conjure = ["set_creative_slot", {"slot": 40, "item": {"itemCount": 0}}]
    clicks = [click(PICK, 36), click(PICK, 0), click(PICK, 77), click(PICK, 40), conjure]
    assert await after(valley, console, "Cheat", ["dirt 3"], *clicks) == {4: ("dirt", 3)}


async def test_a_sneaking_player_places_against_a_chest_instead_of_opening_it(valley, console):
    async with joined(valley.address, "Sneaker"):
        await console.run("give Sneaker dirt")
        await console.run("tp Sneaker -1 64 -3")
    face = {
        "hand": 0,
        "location": {"x": -3, "y": 64, "z": -3},
        "direction": 2,
        "cursorX": 0,
        "cursorY": 0,
        "cursorZ": 0,
    }
    sneak = ["entity_action", {"entityId": 0, "actionId": "start_sneaking", "jumpBoost": 0}]
    await raw_client(valley, "Sneaker", send=[sneak, ["block_place", face]])
    assert await console.run("execute if block -3 64 -4 dirt") == "Test passed"
