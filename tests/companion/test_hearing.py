from npcbot.companion.hearing import Attention, Conversations
from npcbot.minecraft.client import Heard


class Square:
    """Two keepers whose ranges overlap. A distance of 1 is the edge of a range."""

    def __init__(self):
        self.conversations, self.distances, self.now = Conversations(), {}, 1000.0
        self.attention = {name: Attention(name, self.conversations) for name in ("Tilda", "Hob")}
        for name in self.attention:
            self.conversations.posts[name] = lambda _, name=name: self.distance_to(name)

    async def distance_to(self, name):
        return self.distances[name]

    async def who_answers(self, line, **distances):
        self.distances |= distances
        self.now += 5
        heard = Heard("Ada", line, False, self.now)
        await self.conversations.turn_to_the_nearest(heard, is_alone=True)
        return [name for name, each in self.attention.items() if each.meant(heard, others=[]) is not None]


async def test_a_player_who_calls_the_further_keeper_goes_on_talking_to_that_one():
    square = Square()
    assert await square.who_answers("hello", Tilda=0.4, Hob=1.2) == ["Tilda"]
    assert await square.who_answers("Hob, any work?") == ["Hob"]
    assert await square.who_answers("yes") == ["Hob"]
    assert await square.who_answers("what was it again", Tilda=0.3, Hob=1.3) == ["Hob"]


async def test_a_player_who_walks_over_to_another_keeper_is_talking_to_that_one():
    square = Square()
    assert await square.who_answers("hello", Tilda=0.4, Hob=1.2) == ["Tilda"]
    assert await square.who_answers("any work?", Tilda=0.9, Hob=0.5) == ["Hob"]
    assert await square.who_answers("Hob, I see it", Tilda=2.0, Hob=1.7) == ["Hob"]
    assert await square.who_answers("good day", Tilda=0.3, Hob=1.8) == ["Tilda"]
