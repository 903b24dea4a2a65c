import pytest

from npcbot.machine import folders
from npcbot.minecraft import rcon
from tests.stage import assert_well_formed, strict_world


@pytest.fixture(scope="session")
async def valley():
    async with strict_world() as world:
        yield world


@pytest.fixture
async def console(valley):
    async with rcon.connected(valley.rcon_address, valley.rcon_password) as connection:
        yield connection
    assert_well_formed(folders.log_file("malformed-packets"))
