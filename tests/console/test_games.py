import json
import re

from playwright.async_api import expect

from npcbot.games.mystery.runner import story_named
from tests.stage import eventually
from tests.tables import any_legal_reply

MARKUP = "<i>me</i><img src=x onerror=alert(1)>"


async def open_a_table(served, visit, game, names):
    host = await visit(served.url("/games"))
    await host.get_by_label("Game").select_option(label=game)
    await host.get_by_label("People").fill(str(len(names) + 1))
    await host.keyboard.press("Enter")
    code, seats = await host.locator("#code").inner_text(timeout=60_000), []
    for name in names:
        seats.append(await visit(f"{served.address}/join?code={code.lower()}", phone=True))
        await seats[-1].get_by_label("Your name").fill(name)
        await seats[-1].keyboard.press("Enter")
        await seats[-1].wait_for_url("**/seat/*")
    return host, code, seats


async def test_seats_see_only_their_own_and_the_replay_has_the_thoughts(
    console, visit, looks_right, twice, model, home
):
    (home / "stories").mkdir()
    (home / "stories/brief.yaml").write_text("game: werewolf\nrounds: 1\n")
    model.answers(*[any_legal_reply] * 100)
    async with console(random_seed=4) as served:
        host, code, seats = await open_a_table(served, visit, "brief", ["Zoe", "Yan"])
        await looks_right(host, "table-lobby")
        stranger = await visit(f"{served.address}/join", phone=True)
        for given, name, refusal in (
            ("XXXX", "Xia", "No table"),
            (code, "zoe", "Someone else"),
            (code, "a b c", "letters"),
        ):
            await stranger.get_by_label("Room code").fill(given)
            await stranger.get_by_label("Your name").fill(name)
            await stranger.keyboard.press("Enter")
            await expect(stranger.get_by_role("alert")).to_contain_text(refusal)
        await looks_right(stranger, "join")
        key = seats[0].url.rpartition("/")[2]
        for path in (
            "/seat/Yan",
            f"/seat/{key[:-1]}",
            f"/participant/{key}",
            f"/games?token={key}",
            f"/api/live?token={key}",
        ):
            assert (await stranger.goto(served.address + path)).status in (401, 404)
        await twice(seats[0], seats[0].get_by_role("button", name="Start now"))
        lobby = served.live.run.hosted.lobby
        replay = f"/api/games/replays/{lobby.record.name}"
        assert (await host.request.get(served.url(replay))).status == 400
        pages = dict(zip(("Zoe", "Yan"), seats, strict=True))

        def asked():
            return lobby.table and [(name, each.question) for name, each in lobby.table.people.items() if each.question]

        while await eventually(lambda: asked() or lobby.record.ending, 90) and asked():
            name, question = asked()[0]
            await expect(pages[name].locator("#asked")).to_contain_text(question.text)
            if question.blanks[0].name == "speak":
                await (
                    pages[name]
                    .get_by_label("Your words")
                    .fill(f"{MARKUP} {question.offered[0] if question.offered else ''}")
                )
                await pages[name].keyboard.press("Enter")
            else:
                await looks_right(pages[name], "seat")
                await twice(pages[name], pages[name].locator("#asked button").first, "")
            await eventually(lambda name=name, question=question: lobby.table.people[name].question is not question)
        for name, page in pages.items():
            await expect(page.locator("#chat")).to_contain_text(lobby.record.ending.text)
            await expect(page.locator("#chat")).to_contain_text(MARKUP)
            await looks_right(page, "seat-over")
            own = {event.text for event in lobby.record.seen_by(name)}
            shown = (
                await page.locator("main").inner_text()
                + await (await page.request.get(page.url.replace("/seat", "/api/seat"))).text()
            )
            secrets = [event.text for event in lobby.record.events if not any(event.text in each for each in own)]
            assert len(secrets) > 10 and not [each for each in secrets if each in shown]
            assert served.token not in await page.content()
        await looks_right(host, "table")
        await host.get_by_role("link", name="Replay").click()
        await expect(host.locator("#replay .thought").first).to_contain_text("thinks")
        await looks_right(host, "game-replay")


async def test_words_typed_for_a_question_that_ran_out_are_kept_and_not_sent(console, visit, model, home):
    (home / "stories").mkdir()
    (home / "stories/hasty.yaml").write_text("game: impostor\nspeak_time: 4\n")
    model.answers(*[any_legal_reply] * 100)
    async with console(random_seed=4) as served:
        host, _, (zoe,) = await open_a_table(served, visit, "hasty", ["Zoe"])
        await host.get_by_role("button", name="Start now").click()
        await expect(zoe.locator("#say")).to_have_attribute("data-holds", "")
        (seat,) = served.live.run.hosted.lobby.table.people.values()
        await zoe.get_by_label("Your words").fill("Player 1, I think")
        first = seat.question
        await zoe.evaluate(
            """() => {
              const sheet = new CSSStyleSheet()
              sheet.replaceSync('#chat { flex: none; height: 40px }')
              document.adoptedStyleSheets = [sheet]
              document.getElementById('chat').scrollTop = 0
            }"""
        )
        await eventually(
            lambda: seat.question and seat.question.blanks[-1].shape == "choice" and seat.question != first, 60
        )
        await expect(zoe.locator("#asked button").first).to_be_visible()
        assert await zoe.locator("#chat").evaluate("log => log.scrollTop") == 0
        await zoe.keyboard.press("Enter")
        await expect(zoe.get_by_role("alert")).to_contain_text("a moment that has passed")
        await expect(zoe.get_by_label("Your words")).to_have_value("Player 1, I think")
        assert seat.question


async def test_the_director_runs_an_intrigue_from_the_desk(console, visit, looks_right, twice, model, monkeypatch):
    monkeypatch.setattr("npcbot.games.intrigue.rules.READING_LETTERS_A_SECOND", 1e9)
    monkeypatch.setattr("npcbot.games.intrigue.model_player.LONGEST_TYPING_S", 0)
    model.answers(json.dumps({"speak": "on my rounds"}))
    async with console() as served:
        host, _, (zoe,) = await open_a_table(served, visit, "hollow_beacon", ["Zoe"])
        await host.get_by_label("Player").select_option("Zoe")
        await host.get_by_label("Part").select_option("Isla")
        await host.get_by_role("button", name="Bind").click()
        await twice(host, host.get_by_role("button", name="Start now"))
        await expect(zoe.locator("#role")).to_contain_text("You are Isla.")
        await expect(zoe.locator("#chat")).to_contain_text("Act 1")
        await zoe.get_by_label("To whom").select_option(label="Wren")
        await zoe.get_by_label("Your words").fill("where were you?")
        await zoe.keyboard.press("Enter")
        await expect(zoe.locator("#chat")).to_contain_text("Wren to Isla on my rounds")
        await host.get_by_role("button", name="Pause the AI").click()
        await host.locator("select[name=to]").select_option("Isla")
        await twice(host, host.get_by_role("button", name="Break the ice"))
        await expect(zoe.locator("#chat")).to_contain_text("a single tremor")
        await host.get_by_label("Your own words").fill("look down")
        await host.keyboard.press("Enter")
        await expect(zoe.locator("#chat")).to_contain_text("Wren to Isla look down")
        await twice(host, host.get_by_role("button", name="Next act"))
        await expect(host.locator("#status")).to_contain_text(re.compile("Act 2.*paused", re.S))
        await looks_right(host, "director")
        await looks_right(zoe, "seat-intrigue")
        assert "directs" not in await zoe.content()


async def test_a_detective_questions_the_cast_and_the_graph_shows_it(console, visit, looks_right, twice, model):
    story = story_named("stolen_cake")
    model.answers(*["[none] Lovely."] * 40)
    async with console() as served:
        page = await visit(served.url("/games"))
        await looks_right(page, "games-empty")
        await page.get_by_label("Story").select_option(label="stolen_cake")
        await page.get_by_role("button", name="Play").click()
        for number, fact in enumerate(story.file.facts, 1):
            await page.get_by_label("Whom to ask").select_option(fact.known_by[0], timeout=60_000)
            await page.get_by_label("Your question").fill(fact.question)
            await page.keyboard.press("Enter")
            await expect(page.locator("#notebook input")).to_have_count(number)
            await expect(page.locator("form[aria-busy=true]")).to_have_count(0)
            await page.locator("#notebook input").last.check()
        await page.get_by_label("Whom to confront or accuse").select_option(story.file.solution.culprit)
        await twice(page, page.get_by_role("button", name="Confront"))
        await expect(page.locator("#chat")).to_contain_text("I can add nothing to what Petra says.")
        await expect(page.locator("#chat").get_by_text("Hob, explain note 1 2 3 4")).to_have_count(1)
        was = await page.locator("#you").inner_text()
        for key in ("ArrowUp", "ArrowLeft", "ArrowLeft"):
            await page.locator("#map").press(key, delay=100)
        await expect(page.locator("#you")).not_to_have_text(was, use_inner_text=True)
        await twice(page, page.get_by_role("button", name="Hint"))
        await twice(page, page.get_by_role("button", name="Accuse"))
        await expect(page.locator("#count")).to_contain_text("Solved")
        await looks_right(page, "detective")
        await page.get_by_role("button", name="End", exact=True).click()
        await expect(page.locator("h1").first).to_have_text("Open a table")
        await page.goto(served.url("/design?file=stolen_cake"))
        await page.get_by_role("button", name="Run eval").click()
        await expect(page.locator("#graph")).to_contain_text("2/2")
        await expect(page.locator('#graph rect[fill="#bfe6c4"]')).to_have_count(4)
        await looks_right(page, "design-mystery")
