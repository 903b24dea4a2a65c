"""Small words that several parsers need to know."""

from game_api.player_memory import key_of

ARTICLES = frozenset(["a", "an", "the", "some"])
PRONOUNS = frozenset(["it", "one", "them", "some", "any", "those", "him", "em"])
GREETINGS = "hey|hi|hello"
"""As alternatives for a pattern."""
OF_SIZE = "(bigg|larg|small|tall|high|low|short|wid|narrow|long)er"
"""The comparatives, as a pattern."""
STOP_WORDS = frozenset(
    """
    a an the and or but if so then than that this these those there here it its he him his she her they them their i
    me my mine you your we us our is are was were be been being am do does did done have has had will would can could
    shall should may might of to in on at by for from with about as into up out what who whom when where why how which
    whose any anyone anything some someone something all very just too also well oh yes s t d ll ve m re tell know
    said say
    """.split()
)
"""Words that say nothing of what a sentence is about."""
SMALL_WORDS_IN_ENGLISH = 0.25


def is_english(prose: str) -> bool:
    words = key_of(prose).split()
    return sum(word in STOP_WORDS for word in words) > SMALL_WORDS_IN_ENGLISH * len(words)
