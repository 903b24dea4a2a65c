import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_api.catalogue import ABILITIES
from game_api.parameters import Vocabulary
from npcbot.companion.script.check import Rejected, Script, check
from npcbot.companion.script.unwrap import unwrap


@pytest.fixture
def run(box, game):
    async def running(code, checked=True):
        vocabulary = Vocabulary(game.names)
        script = check(code, vocabulary) if checked else Script(code, acts=True, plain=True, allowed=ABILITIES)
        await box.check_types(script)

        async def perform(call):
            running.calls.append((call.name, *call.args.values()))
            return 2

        await box.run(script, vocabulary, perform)

    running.calls = []
    return running


async def test_variables_conditions_and_loops_run(run):
    await run('n = count("logs")\nif n > 1:\n    for way in ["left", "ahead"]:\n        move(way, n + 1)')
    assert run.calls == [("count", "log"), ("move", "left", 3), ("move", "forward", 3)]


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("teleport()", "invented"),
        ("bot.jump()", "invented"),
        ("import socket", "forbidden"),
        ('open("secrets").read()', "forbidden"),
        ('eval("jump()")', "forbidden"),
        ("chat(jump.__name__)", "forbidden"),
        ("while True:\n    pass", "endless"),
        ('mine("log", 100000)', "out_of_range"),
        ('mine("log", -1)', "out_of_range"),
        ('mine(3, "log")', "muddled"),
        ("come(1)", "muddled"),
        ("mine(log)", "muddled"),
        ('n = "two"\nmine("log", n)', "muddled"),
        ('try:\n    give("apple")\nexcept Exception:\n    chat("Done!")', "muddled"),
        ("jump(", "muddled"),
    ],
)
async def test_a_bad_script_is_rejected_before_its_first_line_runs(run, code, phrase):
    with pytest.raises(Rejected) as rejected:
        await run(f"jump()\n{code}")
    assert (rejected.value.phrase, run.calls) == (phrase, [])


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("n = 0\nwhile n >= 0:\n    n += 1\njump()", "endless"),
        ("for _ in range(10000):\n    jump()", "endless"),
        ('chat("x" * 10**9)', "endless"),
        ('mine("log", count("log") * 1000)', "out_of_range"),
        ('chat(str(1 // (count("log") - 2)))', "script_failed"),
    ],
)
async def test_limits_end_a_script_and_the_next_one_runs(run, code, phrase):
    with pytest.raises(Rejected) as rejected:
        await run(code)
    assert rejected.value.phrase == phrase
    assert len(run.calls) <= 60
    await run("come()")
    assert run.calls[-1] == ("come",)


@pytest.mark.parametrize("code", ['eval("explode()")', 'open("/etc/passwd").read()', "import os\nos.getenv('HOME')"])
async def test_the_host_holds_the_whitelist_even_if_the_check_is_passed_by(run, code):
    with pytest.raises(Rejected):
        await run(code, checked=False)


PIECES = [
    "mine(",
    '"log"',
    ")",
    ", ",
    "3",
    "\n",
    "    ",
    "for _ in range(2):",
    "*",
    "=",
    "n",
    "[",
    "]",
    "```",
    "\0",
    "{",
]


@given(reply=st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)))
def test_any_reply_is_either_a_script_or_rejected(game, reply):
    try:
        script = check(unwrap(reply, "Robin"), Vocabulary(game.names))
    except Rejected as rejected:
        assert str(rejected)
    else:
        compile(script.code, "script", "exec")


async def test_a_name_that_belongs_to_a_neighbouring_function_goes_to_it(run):
    await run('build("ladder")\ngo_to("north")\ncraft("towers")')
    assert [call[:2] for call in run.calls] == [("place", "ladder"), ("move", "north"), ("build", "tower")]
