import pytest

from tests.kills import FAULTS, kill_and_restart


@pytest.mark.parametrize(
    ("scenario", "fault"), [("play", "world"), ("sitting", FAULTS[-1]), ("mystery", "bots"), ("game", "model")]
)
async def test_all_that_anyone_was_told_is_there_once_after_a_kill(home, scenario, fault):
    """Each life ends with a kill of the controller too. `benchmarks/kills.py` tries every pair many times."""
    assert [each async for each in kill_and_restart(scenario, [fault], home, seed=1)] == [fault]
