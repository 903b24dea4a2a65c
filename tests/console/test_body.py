import asyncio
import math
import re

from playwright.async_api import expect

from tests.stage import eventually


async def start(served, visit, room=None, phone=False):
    page = await visit(served.url("/live"), phone)
    if room:
        await page.get_by_label("Where").select_option(label=room)
    await page.get_by_role("button", name="Start").click()
    await expect(page.locator(".mark.you")).to_be_attached(timeout=90_000)
    return page


async def on_the_map(page, east, south):
    """Where to click for the block so far from the player, once the map has caught up with them."""
    await asyncio.sleep(0.8)
    box = await page.locator("#map").bounding_box()
    block = float(await page.locator("#map").evaluate("map => parseFloat(map.style.getPropertyValue('--block'))"))
    return {"x": box["width"] / 2 + east * block, "y": box["height"] / 2 + south * block}


async def say(page, line):
    await page.locator("[data-chat]").fill(line)
    await page.keyboard.press("Enter")


async def test_a_player_walks_points_and_gives_in_the_open_world(console, visit, looks_right, twice, model):
    async with console(shortcuts=False) as served:
        page = await start(served, visit)
        rcon = served.live.run.player._rcon
        for command in (
            "gamerule doMobSpawning false",
            "fill -12 64 -12 12 75 12 air",
            "fill -12 63 -12 12 63 12 grass_block",
            "kill @e[type=!player]",
            "kill @e[type=!player]",
            "setblock 6 64 -6 gold_block",
            "tp Player 0.5 64 0.5",
            "tp Robin -2.5 64 3.5",
            "give Player apple 5",
            "give Robin oak_planks 200",
            "give Robin oak_stairs 64",
            "give Robin oak_door 1",
        ):
            await rcon.run(command)

        async def comes_to(name, x, z, within=0.6):
            async def is_there():
                return math.dist((await rcon.position_of(name))[::2], (x + 0.5, z + 0.5)) < within

            await eventually(is_there)

        await expect(page.locator("#you")).to_contain_text(re.compile(r"Health\s+20.*morning.*At 0 64 0", re.S))
        await page.locator("#map").click(position=await on_the_map(page, 4, 2))
        await comes_to("Player", 4, 2)
        for key, (x, z) in (("ArrowUp", (4, 1)), ("a", (3, 1))):
            await asyncio.sleep(0.5)
            await page.keyboard.press(key)
            await comes_to("Player", x, z)

        await page.locator("#map").click(position=await on_the_map(page, 3, -7), button="right")
        await expect(page.locator("#pointing")).to_contain_text("gold block")
        model.answers('identify("that")', 'identify("that")', 'remember_place("camp")', 'build("house", "oak_planks")')
        await say(page, "name the thing i mean")
        await expect(page.locator("#chat")).to_contain_text("gold block, at 6 64 -6")
        await rcon.run("summon pig 7 64 3")
        await page.get_by_role("button", name="Point at pig").click()
        await expect(page.locator("#pointing")).to_contain_text("pig")
        await say(page, "and the one i mean now")
        await expect(page.locator("#chat")).to_contain_text("a pig")
        await rcon.run("fill 2 64 0 4 66 2 glass replace air")
        await expect(page.locator("#pointing")).to_contain_text("In the way: glass")
        await rcon.run("fill 2 64 0 4 66 2 air replace glass")
        # When the button with the focus goes, someone at the keyboard still sees where they are.
        await page.get_by_role("button", name="Point at pig").focus()
        await rcon.run("kill @e[type=!player]")
        await expect(page.get_by_role("button", name="Point at pig")).to_have_count(0)
        await expect(page.locator("#near :focus")).to_have_css("outline-style", "solid", timeout=5_000)

        await page.get_by_label("How many").fill("2")
        await twice(page, page.get_by_role("button", name="Give to Robin"))
        assert ((await rcon.inventory_of("Robin"))["apple"], (await rcon.inventory_of("Player"))["apple"]) == (2, 3)
        await expect(page.locator("#carried")).to_contain_text("apple \u00d7 3")

        await say(page, "/go 3 64 1")
        await comes_to("Player", 3, 1)
        await say(page, "keep this spot in mind as camp")
        await expect(page.locator(".mark.place")).to_have_text("camp")
        # By keyboard alone: back to the map, and point eight blocks west.
        for key in ("Escape", "p", *["ArrowLeft"] * 8, "Enter", "/"):
            await page.keyboard.press(key)
        await expect(page.locator("#pointing")).to_contain_text("grass block")
        await page.keyboard.type("a house over there\n")
        await expect(page.locator("#chat")).to_contain_text("The house is finished", timeout=150_000)
        house = served.live.run.companions[0].activity.works[-1]
        assert math.dist(house.spot[::2], (-5, 1)) < 2.5
        await expect(page.locator(".mark.work")).to_have_text("house")
        await page.get_by_text("Legend and keys").click()
        await expect(page.locator("#legend")).to_contain_text(re.compile("you.*a place.*built or dug.*planks"))
        await looks_right(page, "live-house")
        await page.get_by_text("Legend and keys").click()

        wide = (await page.locator(".mark.work").bounding_box())["width"]
        await page.get_by_role("button", name="Zoom in").click()
        assert (await page.locator(".mark.work").bounding_box())["width"] > wide * 1.2
        await say(page, f"/go {house.spot.x:.0f} {house.spot.z:.0f}")
        await comes_to("Player", house.spot.x, house.spot.z)
        await expect(page.locator("#legend")).to_contain_text("door")  # which the roof hid
        picture = await page.request.get(served.url("/api/map.png"))
        outline = (await (await page.request.get(served.url("/api/live"))).json())["map"]
        assert (await picture.body()).startswith(b"\x89PNG")
        assert {"Player", "Robin"} <= {each["name"] for each in outline["everyone"]}
        await twice(page, page.get_by_role("button", name="End", exact=True))


async def test_a_room_is_won_on_a_phone_and_shows_only_what_has_been_seen(console, visit, looks_right, twice, model):
    model.answers("follow()")
    async with console() as served:
        page = await start(served, visit, "cellar", phone=True)

        def button(name):
            return page.get_by_role("button", name=name, exact=True).first

        async def walks(name):
            """The list of what is near changes its order on the way, so the next tap waits until it is still."""
            await button(name).tap()
            shown = None
            while shown != (shown := re.search("At .*", await page.locator("#you").inner_text())[0]):
                await asyncio.sleep(2)

        await expect(page.locator("#task")).to_contain_text(re.compile(r"of 10:00.*Get out to the garden", re.S))
        await button("Read sign").tap()
        await expect(page.locator("#chat")).to_contain_text("The cupboard wants a word")
        await say(page, "/look")
        await expect(page.locator("#chat")).to_contain_text("Places:")
        unseen = await page.locator("main").inner_text() + await (await page.request.get(served.url("/api/map"))).text()
        assert not re.search("lever|grass|marigold", unseen)
        await twice(page, button("Hint"))
        await expect(page.locator("#hints li")).to_have_text(["Ask Robin what is in the chest."])
        await say(page, "marigold")
        await walks("Go through cupboard (open iron door)")
        await twice(page, button("Use lever"))
        await walks("Go to hall")
        await walks("Go through cell (open iron door)")
        await button("Open chest").tap()
        await page.locator("#chest label", has_text="emerald").tap()
        await twice(page, button("Take"))
        await expect(page.locator("#carried")).to_contain_text("emerald")
        await looks_right(page, "room-phone")
        await walks("Go to hall")
        await button("Put in barrel").tap()
        await expect(page.locator("#chat")).to_contain_text("The toll is paid")
        await say(page, "keep close to my heels")
        await walks("Go through open iron door")
        await button("Go to garden").tap()
        await expect(page.locator("#story")).to_contain_text("Daylight!")
        await looks_right(page, "room-won")
        await twice(page, button("Play again"))
        await expect(page.locator("#story")).to_contain_text("You wake")
        await expect(page.locator(".mark.place", has_text="lever")).to_have_count(0)
