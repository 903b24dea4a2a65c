import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcbot.companion.seed.loading import load_seed
from npcbot.content.document import Mistakes
from npcbot.content.properties import read_properties
from npcbot.journal import store
from npcbot.journal.migrations import MIGRATIONS
from npcbot.machine.problem import Problem
from npcbot.minecraft import snbt
from npcbot.minecraft.address import Address
from npcbot.minecraft.lan import read_announcement
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings, load_settings

SEED = "name: Bob\nexamples:\n  - player: no\n    says: 10:30\n  - player: café\n    code: jump()\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_scalars_are_text_however_the_file_was_saved(tmp_path, game, encoding):
    path = tmp_path / "seed.yaml"
    path.write_bytes(SEED.replace("\n", "\r\n").encode(encoding))
    examples = load_seed(path, game.names).examples
    assert [(each.player, each.script) for each in examples] == [("no", 'chat("10:30")'), ("café", "jump()")]


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (SEED + "persna: kind\n", ":7: `persna` is not a key here. Did you mean `persona`?"),
        (SEED + "name: Ann\n", ":7: `name` is given twice."),
        (SEED + "context_tokens: lots\n", ":7: `context_tokens` is `lots`"),
        (SEED + "version: 2\n", ":7: `version` is 2"),
        (SEED + "  - player: hi\n", ":7: This entry of `examples` needs either `says` or `code`"),
        (SEED + "\t- player: hi\n", ":7: YAML does not allow a tab"),
        (SEED + "phrases:\n  came: Here, {who}\n", ":8: In braces, `came` can use nothing."),
        (SEED + "persona: &a [*a]\n", "too large or too deep"),
        (SEED.replace("Bob", "Old Tom"), ":1: `name` is a Minecraft login"),
        ("", ":1: `name` is missing."),
    ],
)
def test_a_mistake_is_told_by_line(tmp_path, game, text, mistake):
    path = tmp_path / "seed.yaml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(Mistakes) as found:
        load_seed(path, game.names)
    assert mistake in str(found.value)


def test_a_flag_beats_the_settings_file(home):
    (home / "npcbot.yaml").write_text("server: a:1\nmodel: x/y\naccount: null\nlimits: {calls: 5}\n")
    settings = load_settings(lan=True, model=None, port=0)
    assert (settings.server, settings.lan, settings.model, settings.port) == (None, True, "x/y", 0)
    assert (settings.account, settings.limits.calls) == (None, 5)


def test_the_shipped_properties_are_safe_and_the_users_override_them(home):
    shipped = world_settings(Settings())
    assert (shipped.host, shipped.spawn_protection, shipped.rcon_password) == ("127.0.0.1", 0, "")
    (home / "server.properties").write_text("server-ip=\nmotd = Caf\\u00e9\\: \\\n  open\ngamemode=1\n")
    own = world_settings(Settings())
    assert (own.host, own.motd, own.game_mode) == ("", "Café: open", "creative")
    (home / "server.properties").write_text("#comment\nserver-port=many\n")
    with pytest.raises(Mistakes, match=":2: `server-port` is `many`"):
        world_settings(Settings())


@given(value=st.text())
def test_properties_read_back_what_java_writes(tmp_path_factory, value):
    units = value.encode("utf-16-be")
    escaped = "".join(f"\\u{units[at : at + 2].hex()}" for at in range(0, len(units), 2))
    path = tmp_path_factory.getbasetemp() / "fuzzed.properties"
    path.write_text(f"key={escaped}\n")
    assert read_properties(path)["key"].value == value


WORDS = st.text(st.characters(min_codepoint=32, max_codepoint=126))
NBT = st.recursive(
    st.integers() | WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(WORDS.filter(lambda key: key != "<...>"), inner),
    max_leaves=12,
)


@given(NBT)
def test_snbt_reads_nested_values(value):
    assert snbt.parse(json.dumps(value)) == value


def test_snbt_reads_what_mojangs_server_prints():
    text = '[{Slot: 0b, id: "minecraft:stone", count: 5, n: \'{"a"}\', u: [I; 1, -2], d: -1.5E-4d}]'
    assert snbt.parse(text) == [
        {"Slot": 0, "id": "minecraft:stone", "count": 5, "n": '{"a"}', "u": [1, -2], "d": -1.5e-4}
    ]


def test_addresses_and_announcements():
    assert Address.parse("[::1]:7") == Address("::1", 7)
    assert Address.parse("localhost").port == 25565
    with pytest.raises(Problem, match="HOST:PORT"):
        Address.parse("localhost:99999")
    assert read_announcement(b"[MOTD]A[/MOTD][AD]50123[/AD]", "127.0.0.1") == ("A", Address("127.0.0.1", 50123))
    assert read_announcement(b"[MOTD]A[/MOTD][AD]99999[/AD]", "127.0.0.1") is None


def test_a_journal_keeps_text_as_text_and_refuses_a_newer_file(tmp_path):
    path = tmp_path / "journal.sqlite"
    with store.opened(path) as journal:
        journal.record("turn", {"said": "'); DROP TABLE events; --"}, "O'Neil")
    with store.opened(path) as journal:
        assert [event.data["said"] for event in journal.events("turn", "O'Neil")] == ["'); DROP TABLE events; --"]
        journal._database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(Problem, match="newer npcbot"), store.opened(path):
        pass
    assert path.read_bytes() == before


def test_a_journal_of_the_first_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as database:
        database.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
        database.execute("""INSERT INTO events VALUES (7, 'then', 'r', 'memory', 'Ada', '{"key": "camp"}')""")
        database.commit()
    with store.opened(tmp_path / "journal.sqlite") as journal:
        assert list(journal.events("memory")) == [store.Event(7, "then", "r", "memory", "Ada", {"key": "camp"})]
        assert list(journal.within("studies/x/p01").events("memory")) == []
