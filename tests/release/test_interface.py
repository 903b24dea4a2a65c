"""A program that was written against a release keeps working."""

import asyncio

import requests

from tests.hosts import hosting
from tests.release import interface
from tests.stage import eventually
from tests.tables import any_legal_reply

# The documented keys. `a.b` is the key `b` of the object, or of each object in the list, under `a`.
A_TURN = "said code calls.name calls.args error first_action_s source"
A_PLAYED_TURN = f"{A_TURN} chat outcome context_reset npc.position npc.inventory player.position player.inventory"
A_QUESTION = "said to chat discovered ending error"
EACH_PAGE = "running is_starting trouble world content"


def assert_has(found, keys):
    def has(value, path):
        if isinstance(value, list):
            return bool(value) and all(has(each, path) for each in value)
        key, _, rest = path.partition(".")
        return key in value and (not rest or has(value[key], rest))

    assert [key for key in keys.split() if not has(found, key)] == [], found


def test_no_command_flag_route_function_name_or_file_key_is_missing():
    recorded = interface.recorded()
    assert len(recorded) > 1000
    assert sorted(recorded - interface.statements()) == []


def test_the_designers_commands_print_their_keys(npcbot, model, stored):
    def run(*arguments, typed=""):
        return npcbot(*arguments, "--json", typed=typed).lines

    service = ("--base-url", model.url)
    model.answers("jump()", "come()")
    assert_has(run("try", *service, typed="hop\n"), A_TURN)
    line, seed = run("eval", "wren", *service)
    assert_has(line, "place kind said expected code chat error right faults source")
    assert_has(line, "first_action_s prompt_tokens reply_tokens")
    assert_has(seed, "seed model shortcuts_on right total accuracy interval kinds faults shortcuts median_s p95_s")
    assert_has(seed, "model_median_s prompt_tokens reply_tokens changes")
    (stored / "bad.yaml").write_text("extends: wren\npersona: Ranked #1\nexamples: [{player: hi, code: fly()}]\n")
    places = " ".join(f"{each}.{key}" for each in ("mistakes", "warnings") for key in ("file", "line", "message"))
    assert_has(run("check", stored / "bad.yaml"), f"file ok budget {places}")
    assert_has(run("new", "seed"), "file")
    assert_has(run("doctor", *service, "--port", 0), "check detail status")
    assert_has(run("study", "plan", "brief"), "place conditions participant status")
    assert_has(run("study", "export", "--out", stored / "out"), "out participants tasks turns")


def test_eval_prints_the_keys_of_a_room_a_mystery_and_an_intrigue(npcbot, model, stored):
    def run(name):
        return npcbot("eval", name, "--json", "--base-url", model.url).lines

    model.answers('use("lever")')
    first, *_, room = run("shed")
    assert_has(first, f"{A_PLAYED_TURN} escaped narration")
    assert_has(room, "room escaped seconds guessed unmet unfired protected_blocks_lost")
    (stored / "stories/feud.cases.yaml").write_text("questions: [whose cow is it]\n")
    model.answers(any_legal_reply, any_legal_reply)
    pair, intrigue = run("feud")
    assert_has(pair, "said answers right")
    assert_has(intrigue, "story right total")
    model.answers(*["[none] Lovely."] * 30)
    *questions, mystery = run("bell")
    assert_has(questions, "kind fact to said speech told author reply seconds right")
    kinds = " ".join(f"{kind}.revealed {kind}.total" for kind in ("leading", "reworded", "too_early", "small_talk"))
    assert_has(mystery, f"story another_fact in_the_models_words total model_median_s {kinds}")


def test_the_commands_that_start_a_world_print_their_keys(go_on, npcbot, model):
    model.answers('cannot("fly")', *[any_legal_reply] * 50)
    assert_has(go_on("play", typed=["take off"]), A_PLAYED_TURN)
    (turn,) = npcbot("coach", "--json").lines
    assert_has(turn, "id at npc player said code why")
    assert_has(npcbot("coach", turn["id"], "--code", "jump()", "--json").lines, "turn file")
    assert_has(go_on("mystery", "stolen_cake", typed=["notebook"]), A_QUESTION)
    events = go_on("game", "werewolf", "--resume", typed=["Bram"])
    assert_has(events, "kind seat visible_to phase text")
    assert_has([each for each in events if each["kind"] == "vote"], "for")
    events = go_on("study", "run", "pilot", "--participant", "P02", typed=["yes", "/note calm"])
    assert_has(events, "event step condition task")
    assert_has([each for each in events if each["event"] == "note"], "attempt seconds")


async def test_the_consoles_routes_give_their_keys(under_way, model):
    async with hosting("console", "--port", 0, "--base-url", model.url) as host:
        address, token = (await host.notice(r"console is at (\S+)/live\?token=(\S+)\s")).groups()

        async def ask(path, **body):
            verb = "POST" if body or path == "/end" else "GET"
            headers = {"Authorization": f"Bearer {token}"}
            answer = await asyncio.to_thread(requests.request, verb, f"{address}/api{path}", headers=headers, json=body)
            assert answer.ok, answer.text
            return answer.json()

        async def once(path, is_ready):
            async def view():
                return found if is_ready(found := await ask(path)) else None

            return await eventually(view, 60)

        model.answers("jump()", "jump()", "come()")
        assert_has(await ask("/design/try", file="moss", text="hop"), "code calls chat error")
        assert_has(await ask("/design/add", file="moss", said="hop", code="jump()", as_case=True), "file")
        assert_has(await ask("/design?file=moss"), f"{EACH_PAGE} mistakes warnings scoring score troubles graph")
        assert_has(await ask("/study"), f"{EACH_PAGE} sitting participants")
        assert_has(await ask("/study/runs/pilot/P01"), "lines.at lines.by lines.text")
        assert_has(await ask("/games"), f"{EACH_PAGE} mystery table past")

        await ask("/start/play", seed="robin")
        await once("/live", lambda view: view["npcs"])
        await ask("/live/say", text="hop")
        live = await once("/live", lambda view: view["turns"] and view["map"])
        assert_has(live, f"{EACH_PAGE} chat turns map.x map.z npcs.inventory npcs.orders npcs.plan npcs.context")
        await ask("/end")

        await ask("/start/mystery", story="stolen_cake")
        assert_has(await once("/games", lambda view: view["mystery"]), "mystery.cast mystery.notebook mystery.chat")
        assert_has(await ask("/games/ask", text="notebook"), A_QUESTION)
        await ask("/end")

        await ask("/start/study", protocol="pilot", label="P02")
        study = await once("/study", lambda view: view["sitting"])
        assert_has(study, "sitting.status sitting.task sitting.transcript sitting.link")
        assert_has(await ask(study["sitting"]["link"]), "kind step text")
        await ask("/end")

        model.replies.clear()
        model.answers(*[any_legal_reply] * 200)
        await ask("/start/game", story="werewolf", humans=2)
        games = await once("/games", lambda view: view["table"])
        assert_has(games, "table.code table.people table.lines")
        link = (await ask("/join", name="Zoe", code=games["table"]["code"]))["link"]
        assert_has(await ask(link), "seat role lines is_over asked")
        assert_has(await ask(link, text="hello"), "told")
        assert_has(await ask("/games/direct", text="start"), "told")
        assert_has(await once(link, lambda view: view["asked"]), "asked.text asked.choices asked.seconds")
        await ask("/end")

        await ask("/start/game", story="werewolf", humans=0)
        ended = await once("/games", lambda view: view["table"] and view["table"]["replay"])
        replay = await ask(f"/games/replays/{ended['table']['replay']}")
        assert_has(replay, "lines.at lines.kind lines.by lines.to lines.text")
