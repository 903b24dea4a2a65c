import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import settings

from npcbot.companion.character import Character
from npcbot.companion.mind import Mind
from npcbot.companion.script.sandbox import Limits, sandbox
from npcbot.models.service import Service
from npcbot.session.loading import game_at, seed_named
from tests.scripted_model import ScriptedModel
from tests.stage import outside_server

pytest_plugins = ["tests.in_world"]
# These need Java, and .ci/interop runs them.
collect_ignore = ["interop"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """Most tests wait on a world, and each worker starts its own. An outside server has room for only one."""
    return 0 if outside_server() else 6


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_user(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NPCBOT_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("OPENAI_API_KEY", raising=False)
        # The tests start npcbot hundreds of times, and each start takes twice as long if it must compile the source.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp().parent / "bytecode"))
        game_at()
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("NPCBOT_HOME", str(folder))
    return folder


@pytest.fixture
def npcbot(home):
    """Runs the command line to its end."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        done = subprocess.run([sys.executable, "-m", "npcbot", *map(str, arguments)], input=data, capture_output=True)
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.err, done.err
        done.lines = [json.loads(line) for line in done.out.splitlines()] if "--json" in arguments else []
        return done

    return run


@pytest.fixture(scope="session")
def game():
    return game_at()


@pytest.fixture
def model():
    scripted = ScriptedModel()
    yield scripted
    scripted.close()


@pytest.fixture(scope="session")
async def box():
    async with sandbox(Limits()) as started:
        yield started


@pytest.fixture
async def new_mind(model, box):
    services = []

    async def make(seed="robin", **changes):
        services.append(Service(model.url, "none", "scripted"))
        await services[-1].introduce()
        return Mind(Character(replace(seed_named(seed), **changes)), services[-1], box)

    yield make
    for service in services:
        await service.client.close()
