import pytest

from npcbot.content.document import Mistakes
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings, load_settings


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
