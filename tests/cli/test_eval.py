import pytest

from game_api.player_memory import key_of
from npcbot.design.cases import cases_of, load_cases
from npcbot.design.check import check_file
from npcbot.design.scores import share
from npcbot.session.loading import seed_named, vocabulary

SEED = "name: Bob\nrepair: false\nexamples:\n  - {player: hop, code: jump()}\n"
CASES = """out_of_character: [dude]
cases:
  - {kind: work, player: get wood, calls: 'mine("wood", 2); give("log") | get("log")'}
  - {kind: work, player: fly, calls: cannot()}
  - {kind: work, player: come, calls: come()}
  - {kind: work, player: top up, calls: craft("stick"), have: {sticks: 0}}
  - {kind: talk, player: "what's in a furnace?", fact: 8}
  - kind: talk
    turns:
      - {player: hi}
      - {player: lovely day, calls: chat()}
      - {player: "who are you?", says: Bob}
"""
RIGHT = [
    'mine("oak_log", 2)\ngive("log", 2)',
    'cannot("fly")',
    "come()",
    'if not count("stick"):\n    craft("stick")',
    'tell_recipe("furnace")',
    'chat("Hello.")',
    'chat("So it is.")',
    'chat("Bob.")',
]
WRONG = [
    RIGHT[0],
    "fly()",
    'chat("Coming!")',
    RIGHT[3],
    'chat("Nine stones.")',
    *['chat("Yo.")'] * 2,
    'chat("Bob, dude.")',
]


@pytest.fixture
def seed(tmp_path):
    (tmp_path / "bob.cases.yaml").write_text(CASES)
    (tmp_path / "bob.yaml").write_text(SEED)
    return tmp_path / "bob.yaml"


def test_it_counts_each_kind_of_failure_and_holds_to_a_threshold(npcbot, model, seed):
    model.answers(*WRONG)
    run = npcbot("eval", seed, "--json", "--base-url", model.url, "--at-least", 0.5)
    *results, summary = run.lines
    assert [(each["right"], each["faults"]) for each in results] == [
        (True, []),
        (False, ["invented"]),
        (False, ["talk_for_action", "claim_struck"]),
        (True, []),
        (False, ["wrong_fact"]),
        (True, ["repeat"]),
        (False, ["persona_slip"]),
    ]
    assert (summary["right"], summary["total"], summary["kinds"]["work"]["right"]) == (3, 7, 2)
    assert (summary["faults"]["claim_spoken"], summary["changes"], run.returncode) == (0, None, 1)
    assert summary["prompt_tokens"] > 100


def test_a_run_shows_what_changed_since_the_last_and_against_another_seed(npcbot, model, seed):
    model.answers(*WRONG, "jump()", *RIGHT[1:], *RIGHT, *WRONG)
    npcbot("eval", seed, "--base-url", model.url)
    again = npcbot("eval", seed, "--base-url", model.url, "--at-least", 0.8)
    assert again.returncode == 0
    assert "6 of 7 right, against 3 " in again.out
    assert 'broken "get wood": jump()' in again.out
    assert 'fixed  "come": come(), was chat("Coming!")' in again.out
    assert 'bob.cases.yaml:3: "get wood"' in again.out
    changes = npcbot("eval", seed, "--json", "--base-url", model.url, "--against", "classic").lines[-1]["changes"]
    assert (changes["against"], changes["right"], changes["was_right"], changes["broken"]) == ("classic", 7, 3, [])


def test_a_service_that_is_down_is_no_score(npcbot, model, seed):
    run = npcbot("eval", seed, "--json", "--base-url", model.url)
    assert (run.returncode, run.lines) == (1, [])
    assert "The model service" in run.err


@pytest.mark.parametrize(
    ("case", "mistake"),
    [
        ("{player: x}", "expects nothing"),
        ("{calls: come()}", "needs either `player`"),
        ("{player: x, calls: cone()}", "Did you mean `come`?"),
        ("{player: x, calls: come(3)}", "do not fit `come()`"),
        ("""{player: x, calls: 'craft("harp")'}""", '"harp" is no name'),
        ("{player: x, calls: come}", "Write the calls"),
    ],
)
async def test_a_mistake_in_a_case_is_told_by_line(tmp_path, case, mistake):
    (tmp_path / "x.yaml").write_text(f"cases:\n  - {case}\n")
    (found,) = (await check_file(str(tmp_path / "x.yaml"))).mistakes
    assert found.line == 2
    assert mistake in found.message


def test_the_interval_is_wilsons():
    assert share(9, 10)["interval"] == [0.596, 0.982]
    assert share(0, 5)["interval"] == [0, 0.434]


@pytest.mark.parametrize("name", ["robin", "classic", "grum", "quill", "pip"])
def test_no_shipped_case_is_in_a_seed(name):
    robin = seed_named("robin")
    cases = load_cases(cases_of(robin)[0], robin, vocabulary()).cases
    assert len(cases) >= 150
    wordings = {key_of(line) for example in seed_named(name).examples for line in example.wordings}
    assert not wordings & {key_of(turn.written.player) for case in cases for turn in case.turns}
