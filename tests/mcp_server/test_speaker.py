import pytest

from npcbot.companion.group import CompanionGroup
from npcbot.mcp_server.speaker import speaker_among
from npcbot.session.settings import Settings


@pytest.mark.parametrize(
    ("roster", "settings", "me"),
    [
        ({}, {}, "Player"),
        ({"Steve": False, "Wren": True}, {}, "Steve"),
        ({"Steve": False}, {"lan": True}, "Steve"),
        ({"Steve": False, "Alex": False}, {}, "Player"),
        ({"Steve": False}, {"server": "127.0.0.1"}, "Player"),
        ({"Steve": False}, {"orders_from": ["Alex"]}, "Player"),
        ({"Steve": False}, {"bots": ["Steve"]}, "Player"),
        ({"Steve": False}, {"player_name": "Alex"}, "Alex"),
        ({"Steve": False, "Alex": False}, {"player_name": "alex", "server": "127.0.0.1"}, "Alex"),
    ],
)
def test_me_is_the_user_and_never_a_stranger(roster, settings, me):
    settings = Settings(**settings)
    group = CompanionGroup(None, bots=settings.bots, orders_from=settings.orders_from)
    assert speaker_among(roster, group, settings) == me
