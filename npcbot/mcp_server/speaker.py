"""Who "me" is in a program's call."""

from collections.abc import Mapping

from npcbot.companion.group import CompanionGroup
from npcbot.session.settings import Settings


def speaker_among(roster: Mapping[str, bool], group: CompanionGroup, settings: Settings) -> str:
    """The user's player if they are in the game, and otherwise `player_name`. The roster says who is a bot.

    Unless the settings name them, the user is the only person in a world of their own. On an outside server that
    person may be a stranger.
    """
    people = [name for name, is_bot in roster.items() if not is_bot and group.is_person(name)]
    if named := [name for name in people if name.lower() == settings.player_name.lower()]:
        return named[0]
    may_guess = not settings.server and "player_name" not in settings.model_fields_set
    return people[0] if may_guess and len(people) == 1 and group.may_order(people[0]) else settings.player_name
