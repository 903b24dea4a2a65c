"""`eval` for quests: plays each one's walkthrough, with the model, in a world that is not saved."""

from collections.abc import Callable, Sequence
from typing import Any

from game_api.npc import gain
from game_api.player_memory import key_of
from npcbot.companion.companion import Companion
from npcbot.jobs.books import FINISHED
from npcbot.jobs.file_format import Quest
from npcbot.jobs.walkthrough import to_be_had
from npcbot.jobs.worker import Worker
from npcbot.play.runner import PlayTerminal, play
from npcbot.play.village import Village
from npcbot.scenes.triggers import has_the_words
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalPlayer

Report = Callable[[dict[str, Any]], None]


async def walk_through_quests(settings: Settings, village: Village | None, report: Report) -> list[dict[str, Any]]:
    """Those of the village, or else of the settings' seed, each once it is on offer."""
    workers: list[Worker] = []
    verdicts: dict[tuple[str, str], dict[str, Any]] = {}

    def on_ready(companions: Sequence[Companion], _: TerminalPlayer | None) -> None:
        workers.extend(each.job for each in companions if each.job)

    async def converse(player: TerminalPlayer) -> None:
        name, here = player.client.name, {each.name.lower() for each in workers}
        for worker in workers:
            for quest in worker.description.quests:
                fault = "It was never offered, since one before it was not finished."
                verdicts[worker.name, quest.id] = {"npc": worker.name, "quest": quest.id, "fault": fault, "guessed": []}
                for giver, id in (each for each in quest.waits_for(worker.name) if each[0] not in here):
                    worker.workplace.books_of(giver).enter("finished a quest", name, quest=id, step=FINISHED)
        played = set()
        for _ in verdicts:
            for worker in workers:
                if (offered := worker.quests.on_offer(name)) and (worker.name, offered.id) not in played:
                    played.add((worker.name, offered.id))
                    verdicts[worker.name, offered.id] |= await _play(worker, offered, player, report)

    apart = settings.model_copy(update={"server": None, "lan": False, "port": 0, "companions": []})
    await play(apart, PlayTerminal(lambda _: None, converse, False, journals=False, on_ready=on_ready), village=village)
    return [{**each, "finished": not each["fault"]} for each in verdicts.values()]


async def _play(worker: Worker, quest: Quest, player: TerminalPlayer, report: Report) -> dict[str, Any]:
    name, rcon = player.client.name, worker.workplace.rcon
    assert rcon, "the embedded world has it"
    if not quest.walkthrough:
        return {"fault": "It has no `walkthrough`."}
    if (await player.take_turn(f"/go {worker.name}")).outcome != "done":
        await rcon.run(f"tp {name} {worker.name}")
    passwords = [each.password for step in quest.steps for each in step.when if each.password]
    told, guessed, before = set[str](), [], await rcon.inventory_of(name)
    for line in quest.walkthrough:
        guessed += [each for each in passwords if has_the_words(line, each) and not told >= {*key_of(each).split()}]
        if worker.books.step_of(name, quest.id) != FINISHED:
            before = await rcon.inventory_of(name)
        if had := to_be_had(line, worker.game.names):
            await rcon.run(f"give {name} {had[0]} {had[1]}")
            await player.wait_for_the_workers()
            continue
        report(step := await player.answer(line))
        told.update(key_of(" ".join([*step["chat"], *step["narration"]])).split())
    index, got = worker.books.step_of(name, quest.id), gain(before, await rcon.inventory_of(name))
    if index is None:
        return {"fault": "The walkthrough never accepted it.", "guessed": guessed}
    if index != FINISHED:
        return {"fault": f"The walkthrough stopped at step {index + 1}: {quest.steps[index].text}", "guessed": guessed}
    is_rewarded = not worker.books.owed_to(name) and (not quest.reward or bool(got))
    return {"fault": None if is_rewarded else "The reward was not handed over.", "guessed": guessed}
