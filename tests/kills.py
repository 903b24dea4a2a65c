"""Stops a part of npcbot at a random moment, starts it again, and looks for all that anyone had been told of."""

import asyncio
import itertools
import random
import re
from collections import Counter
from contextlib import contextmanager, suppress
from unittest import mock

import psutil

from npcbot.games.mystery.runner import story_named
from npcbot.games.mystery.story import levels_of
from npcbot.journal import store
from tests.hosts import hosting, with_rcon
from tests.scripted_model import ScriptedModel
from tests.stage import eventually
from tests.tables import any_legal_reply

FAULTS = ("controller", "world", "bots", "model", *(["disk"] if hasattr(psutil, "RLIMIT_FSIZE") else []))
LATEST_S, OUTAGE_S, PATIENCE_S = 3, 1.5, 120
STICKS = 1500


def is_once(told, stored, what):
    """Whatever was stored and never told of may be there too, but not twice."""
    told, stored = Counter(told), Counter(stored)
    assert not told - stored, f"{what} lost: {told - stored}"
    assert not (twice := [each for each, count in stored.items() if count > 1]), f"{what} doubled: {twice}"


def sticks_handed(host):
    return "".join(host.notices).count("<Robin> Here you go")


class Scenario:
    def __init__(self, home):
        self.home, self.model, self.numbers = home, ScriptedModel(), itertools.count(1)
        self.model.answers(*[self.reply] * 20_000)
        self.model.delay = 0.1
        self.console = with_rcon(home)
        self.printed, self.chat = [], ""
        self.is_down = False

    def reply(self, request):
        return b"" if self.is_down else self.answer(request)

    async def begin(self, host):
        """Once it has printed its first record."""

    def first_lines(self):
        return self.lines()

    def reports(self, host, fault):
        """How many things it has told of which that fault could lose."""
        return len(host.events)


class Play(Scenario):
    """Robin remembers places, and hands over sticks one at a time."""

    handed = ordered = 0

    def arguments(self, journal):
        return ["play"]

    def answer(self, request):
        number = int(re.findall(r"errand (\d+)", str(request))[-1])
        self.ordered += number % 2
        return 'give("stick", 1)' if number % 2 else f'remember_place("spot {number}")'

    def first_lines(self):
        return ["/look"]

    def lines(self):
        return [f"errand {next(self.numbers)}" for _ in range(40)]

    def reports(self, host, fault):
        return sticks_handed(host) if fault == "world" else len(host.events)

    async def begin(self, host):
        async with self.console() as console:
            if not self.ordered:
                await console.run("clear Robin")
                await console.run(f"give Robin stick {STICKS}")
                await console.run("save-all")
            npc, player = [(await console.inventory_of(name)).get("stick", 0) for name in ("Robin", "Player")]
        assert self.handed <= player <= self.ordered and STICKS - self.ordered <= npc <= STICKS - player
        self.handed = player
        host.type("\n".join(self.lines()))

    def check(self, journal, host):
        notices = "".join(host.notices)
        turns = [each for each in host.events if each["outcome"] != "ignored" and not each["said"].startswith("/")]
        # With a full disk play goes on, and says what it can't keep.
        if "A turn is missing" not in notices:
            self.printed += turns
        if "could not be saved" not in notices:
            self.handed += sticks_handed(host)
        is_once(
            [each["said"] for each in self.printed], [each.data["said"] for each in journal.events("turn")], "turns"
        )
        places = [each.data["key"] for each in journal.events("memory")]
        is_once(re.findall('remember this as "(spot \\d+)"', self.chat), places, "places")


class Sitting(Scenario):
    """A line is an order in a task and an answer in a survey, and /skip ends either."""

    handed = 0

    def __init__(self, home):
        super().__init__(home)
        task = "{{id: t{}, carry: {{npc: {{stick: 64}}}}, goals: [{{text: Never., when: {{holds: {{cake: 1}}}}}}]}}"
        (home / "kills.yaml").write_text(
            f"title: Kills\nconsent: Kept.\ntasks: [{', '.join(map(task.format, range(400)))}]\n"
            "surveys: [{id: s, after: task, questions: [{id: a, text: First}, {id: b, text: Second}]}]\n"
        )

    def arguments(self, journal):
        return ["study", "run", self.home / "kills.yaml", "--participant", "P01"]

    def answer(self, request):
        return 'give("stick", 1)'

    def lines(self):
        kinds = ["errand {}", "/note seen {}", "/hint try {}", "/skip", "answer {}", "answer {}"]
        return ["yes"] + [kind.format(next(self.numbers)) for kind in kinds * 10]

    def check(self, journal, host):
        def about(event):
            text = event.get("text") if event["event"] != "answer" else "an answer"
            return event["event"], event["step"], event.get("attempt"), text

        def wanted(events):
            kinds = ("consented", "answer", "note", "hint", "said", "started", "ended")
            return [about(each) for each in events if each["event"] in kinds and each.get("text") != "yes"]

        self.printed += host.events
        own = journal.within("studies/kills/p01")
        is_once(wanted(self.printed), wanted(each.data for each in own.events("study")), "events")
        if "A turn is missing" not in "".join(host.notices):
            self.handed += sticks_handed(host)
        assert self.handed <= sum("Here you go" in line for each in own.events("turn") for line in each.data["chat"])


class Mystery(Scenario):
    """The leading questions are asked in an order that reveals each fact."""

    def __init__(self, home):
        super().__init__(home)
        self.story = story_named("midnight_bell")
        self.found = []

    def arguments(self, journal):
        self.found = [each.data["fact"] for each in journal.events("mystery") if each.data["event"] == "found"]
        return ["mystery", "midnight_bell"]

    def answer(self, request):
        return "Well now."

    def lines(self):
        levels = levels_of(self.story.file.facts)
        facts = [each for each in self.story.facts.values() if each.question]
        facts.sort(key=lambda each: (each.id in self.found, levels[each.id]))
        return [f"{each.known_by[0]}, {each.question} ({next(self.numbers)})" for each in facts]

    def check(self, journal, host):
        self.printed += [each for each in host.events if each["chat"] and each["to"]]
        stored = [each.data for each in journal.events("mystery")]
        is_once([each["said"] for each in self.printed], [it["said"] for it in stored if "said" in it], "questions")
        found = [each["fact"] for each in stored if each["event"] == "found"]
        is_once([fact for each in self.printed for fact in each["discovered"]], found, "facts")


class Game(Scenario):
    """Werewolf, with the model in every seat. When a game has ended, the next begins."""

    def arguments(self, journal):
        events = [each.data["event"] for each in self._latest(journal).events("table_event")]
        is_open = list(self._latest(journal).events("table_setup")) and not any(it["kind"] == "end" for it in events)
        return ["game", "werewolf", *(["--resume"] if is_open else ["--humans", 0])]

    def _latest(self, journal):
        return journal.within(["none", *journal.scopes()][-1])

    def answer(self, request):
        return any_legal_reply(request)

    def lines(self):
        return []

    def check(self, journal, host):
        def told(event):
            return event["kind"], event["phase"], event["seat"], event["text"]

        self.printed += host.events
        games = [[each.data for each in journal.within(scope).events("table_event")] for scope in journal.scopes()]
        stored = Counter(told(each["event"]) for game in games for each in game)
        assert not (lost := Counter(map(told, self.printed)) - stored), f"events lost: {lost}"
        for game in games:
            is_once([], [each["key"] for each in game if each["key"]], "events")
            once = [each["event"] for each in game if each["event"]["kind"] in ("role", "out", "end")]
            is_once([], [(each["kind"], each["seat"]) for each in once], "roles, deaths and endings")


SCENARIOS = {"play": Play, "sitting": Sitting, "mystery": Mystery, "game": Game}


async def kill_and_restart(name, faults, home, seed):
    """Yields each fault once its losses have been looked for. Raises AssertionError on finding any.

    The first fault, and every second one after it, comes just after something was reported. That is when most can be
    lost, and chance alone seldom finds the moment.
    """
    scenario, chance = SCENARIOS[name](home), random.Random(f"{name} {seed}")
    try:
        for number, fault in enumerate((*faults, None)):
            with store.opened(home / "journal.sqlite") as journal:
                arguments = [*scenario.arguments(journal), "--json", "--console-port", 0]
            async with hosting(*arguments, "--base-url", scenario.model.url, home=home) as host:
                await _one_life(scenario, host, fault, chance, follows_a_report=number % 2 == 0)
            scenario.chat += "".join(host.notices)
            with store.opened(home / "journal.sqlite") as journal:
                scenario.check(journal, host)
            if fault:
                yield fault
    finally:
        scenario.model.close()


async def _one_life(scenario, host, fault, chance, follows_a_report):
    def has_ended():
        return host.process.returncode is not None

    if lines := scenario.first_lines():
        host.type("\n".join(lines))
    is_early, wait_s = chance.random() < 0.4, chance.uniform(0, LATEST_S)
    if fault == "controller" and is_early and not follows_a_report:
        await asyncio.sleep(2 * wait_s)
        return
    await eventually(lambda: host.events or has_ended(), PATIENCE_S)
    assert host.events, "".join(host.notices)
    await scenario.begin(host)
    await asyncio.sleep(wait_s if fault else 0)
    if fault and follows_a_report:
        # Not always the next one, which could keep step with the world's timed saves.
        enough = scenario.reports(host, fault) + chance.randint(1, 3)
        await eventually(lambda: scenario.reports(host, fault) >= enough or has_ended(), PATIENCE_S)
    if fault in ("controller", None):
        return
    with suppress(psutil.NoSuchProcess, ValueError):  # a game may have ended meanwhile
        await _cause(fault, scenario, host)
    so_far = len(host.events)
    await eventually(lambda: host.events[so_far + 1 :] or has_ended(), PATIENCE_S)


async def _cause(fault, scenario, host):
    if fault in ("world", "bots"):
        host.kill_child("main.js" if fault == "world" else "bridge.js")
        return
    with _full_disk(host) if fault == "disk" else mock.patch.object(scenario, "is_down", True):
        await asyncio.sleep(OUTAGE_S)


@contextmanager
def _full_disk(host):
    """No process of npcbot's can write a byte to any file."""
    controller = psutil.Process(host.process.pid)
    processes, (_, most) = [controller, *controller.children()], controller.rlimit(psutil.RLIMIT_FSIZE)

    def allow(size):
        for each in processes:
            with suppress(psutil.NoSuchProcess):
                each.rlimit(psutil.RLIMIT_FSIZE, (size, most))

    allow(0)
    try:
        yield
    finally:
        allow(most)
