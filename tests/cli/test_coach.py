import pytest

from npcbot.companion.turn import Turn
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.session.loading import seed_named


@pytest.fixture
def journal(home):
    turns = [
        ("Ada", Turn("Robin, yeet the fox", code='find("fox")')),
        ("Bo", Turn("no way, really?", code='chat("Really.")')),
        ("Ada", Turn("no, I meant kill it", code='attack("fox")')),
        ("Ada", Turn("who's #1: you?", code="win()", outcome="rejected", error="`win` is not in the game API.")),
    ]
    with store.opened(home / "journal.sqlite") as opened:
        for player, turn in turns:
            opened.record("turn", {"npc": "Robin", "prompt_version": "v", **turn.record()}, player)


def test_a_listed_turn_joins_the_users_own_seed_and_leaves_the_list(npcbot, journal, home):
    shipped = (folders.shipped() / "prompts/robin.yaml").read_bytes()
    listed = npcbot("coach", "--json").lines
    assert [(each["id"], each["why"].partition(":")[0]) for each in listed] == [(1, "corrected"), (4, "rejected")]

    assert npcbot("coach", 1, "--code", 'attack("fox")').returncode == 0
    assert npcbot("coach", 4, "--says", "Me, of course.", "--case").returncode == 0
    newest = seed_named("robin").examples[-1]
    assert (newest.player, newest.script) == ("yeet the fox", 'attack("fox")')
    assert (folders.shipped() / "prompts/robin.yaml").read_bytes() == shipped
    assert "1 cases" in npcbot("check", home / "prompts/robin.cases.yaml").out
    assert npcbot("coach", "--json").lines == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, "--code", "slay()"), "`slay` is not in the game API"),
        ((1, "--code", "slay()", "--case"), "`slay` is not in the game API"),
        ((9, "--says", "x"), "no turn 9"),
        ((1,), "either --code or --says"),
    ],
)
def test_a_wrong_fix_is_refused_and_changes_nothing(npcbot, journal, tmp_path, arguments, cause):
    seed = tmp_path / "own" / "bob.yaml"
    seed.parent.mkdir()
    seed.write_text("extends: robin\n")
    run = npcbot("coach", *arguments, "--prompt", seed)
    assert run.returncode == 1
    assert cause in run.err
    assert [each.read_text() for each in seed.parent.iterdir()] == ["extends: robin\n"]
