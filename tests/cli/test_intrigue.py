import asyncio
import json
from contextlib import AsyncExitStack

from npcbot.games.intrigue.setup import intrigue_named
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.body import MineflayerBody
from tests.hosts import guest, hosting
from tests.stage import eventually, free_port
from tests.tables import any_legal_reply


async def test_four_clients_play_from_start_to_epilogue_and_a_reply_is_coached(model, home, npcbot):
    address = Address("127.0.0.1", free_port())
    (home / "server.properties").write_text(
        f"server-port=0\nenable-rcon=true\nrcon.port={address.port}\nrcon.password=pw\n"
    )
    model.answers(json.dumps({"speak": "up the wall"}), any_legal_reply)
    async with hosting("game", "intrigue", "--json", "--base-url", model.url) as host, AsyncExitStack() as stack:
        world = await host.address()
        mara, tobin, isla, dunn = cast = [await stack.enter_async_context(guest(world, f"p{n}p")) for n in range(4)]
        for client, line in zip(cast, ("This is Mara", "this is tobin", "join", "This is Dunn."), strict=True):
            await client.say(line)
            await client.sees(f"{client.name} plays")
        assert (await mara.roster())["mossy_jo"] is False
        await tobin.say(f"director {(await host.notice(r'director ([A-Z]{8})'))[1]}", "Host")
        await tobin.say("start", "Host")
        await mara.sees("Act 1")
        assert "<mossy_jo> so... who wants to go first" in mara.chat
        console = await stack.enter_async_context(rcon.connected(address, "pw"))
        assert await console.inventory_of(isla.name) == {"written_book": 1}
        assert "Corvin was like a father" in str(await MineflayerBody(isla).read_book())
        assert (await isla.call("describe", positions=[[2007, 203, 2003]]))[0]["lines"][0] == "Cups rattling"
        await mara.say("Wren: where were you?", "Host")
        await dunn.say("Isla, between us", "Host")
        await mara.sees("Wren whispers to Mara: up the wall")
        await tobin.say("end", "Host")
        for client in cast:
            await client.sees("What does Emberfall do")
            await client.say("wall is madness")
            await client.say("open the mine", "Host")
        await dunn.sees(r"Wren \(mossy_jo\) was played by an AI")
        await eventually(lambda: host.of("end"))
    assert host.events[-1]["winner"] == "mine"
    heard = [{key for key in ("up the wall", "between us", "like a father") if key in str(each.chat)} for each in cast]
    assert heard == [{"up the wall"}, set(), {"between us", "like a father"}, {"between us"}]
    (reply,) = (await asyncio.to_thread(npcbot, "coach", "--intrigue", "--json")).lines
    await asyncio.to_thread(npcbot, "coach", reply["id"], "--says", "no: on my rounds")
    story = intrigue_named(None)
    added = story.file.ai.listeners["Mara"].examples[-1]
    assert (story.path.parent, added.player, added.says) == (home / "stories", "where were you?", "no: on my rounds")
