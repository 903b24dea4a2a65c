"""A talk with suspects that goes on for several lines, with the real embedding model and a scripted language model."""

import re
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.games.mystery.case import Case
from npcbot.games.mystery.questioning import Questioning
from npcbot.games.mystery.runner import story_named
from npcbot.journal import store
from npcbot.models.embeddings import embedder
from npcbot.models.service import Service
from tests.scripted_model import ScriptedModel

STORY = story_named("midnight_bell")


async def nothing(messages):
    pass


class Detective:
    """Questions as the director does, with the model guided as the embedded one is."""

    def __init__(self, model, journal):
        self.service = Service(model.url, "none", "scripted", "chat", "llamacpp")
        self.questioning, self.journal = Questioning(STORY, self.service, embedder(), nothing), journal
        self.restart()

    def restart(self):
        self.case = Case(STORY, self.questioning.matcher, self.journal)

    async def asks(self, name, line, player="Ada"):
        answer = await self.questioning.ask(name, line, self.case.found, self.case.answers, player)
        self.case.note("asked", player, to=name, said=line, **asdict(answer))
        self.case.discover(answer.told)
        return answer

    async def learns(self, fact):
        return await self.asks(STORY.facts[fact].known_by[0], STORY.facts[fact].question)


@pytest.fixture
async def ada(model, tmp_path):
    with store.opened(tmp_path / "journal.sqlite") as journal:
        detective = Detective(model, journal)
        async with detective.service.client:
            yield detective


async def test_a_follow_up_draws_out_the_next_fact_and_then_an_honest_dont_know(ada):
    ada.case.discover(["visitor"])
    await ada.learns("draught")
    assert (await ada.asks("Isolde", "why?")).told == ["daughter"]
    last = await ada.asks("Isolde", "who else saw?")
    assert not last.told and "don't know" in last.speech


async def test_when_is_answered_from_the_last_answer(ada):
    await ada.learns("body")
    assert (await ada.asks("Old Tom", "when was that?")).speech.startswith("At dawn")


async def test_asked_twice_they_say_so_even_after_a_restart_but_not_to_another_player(ada):
    text = STORY.facts["quarrel"].text
    assert text in (await ada.learns("quarrel")).speech
    ada.restart()
    again = await ada.learns("quarrel")
    assert "told you" in again.speech and text not in again.speech
    assert text in (await ada.asks("Maud", STORY.facts["quarrel"].question, "Bea")).speech


async def test_an_answer_from_the_first_release_is_remembered(ada):
    ada.case.note("asked", "Ada", to="Maud", said="Maud, any enemies?", speech="Bram.", told=["quarrel"])
    ada.case.discover(["quarrel"])
    ada.restart()
    assert (await ada.learns("quarrel")).kind == "told_already"


async def test_they_recall_what_they_were_told_and_who_was_accused(ada, model):
    model.answers(*["no"] * 6)
    await ada.asks("Maud", "My horse has gone lame.")
    await ada.asks("Maud", "I think Bram did it")
    ada.restart()
    assert "My horse has gone lame." in (await ada.asks("Maud", "what did I tell you about my horse?")).speech
    assert "You accused Bram" in (await ada.asks("Maud", "whom did I accuse?")).speech
    assert "haven't accused anyone" in (await ada.asks("Wick", "whom did I accuse?")).speech


async def test_a_note_breaks_a_cover_or_gets_a_reaction(ada):
    ada.case.discover(["quarrel", "wound", "hammer", "returned"])
    gives_way = await ada.asks("Bram", "explain note 1")
    assert gives_way.speech == f"Maud and her tongue! {STORY.facts['unpaid'].text}" and gives_way.told == ["unpaid"]
    assert (await ada.asks("Bram", "explain note 4")).speech == STORY.cast["Bram"].reactions["returned"]
    assert "what Maud says" in (await ada.asks("Wick", "explain note 1")).speech
    for line in ("explain note 99", "explain note"):
        assert "Which note" in (await ada.asks("Wick", line)).speech


async def test_an_item_can_be_put_to_someone_by_its_name(ada):
    ada.case.discover(["rope"])
    assert (await ada.asks("Wick", "look at this rope")).told == ["green_wax"]


async def test_an_accusation_gets_the_writers_denial_or_one_in_their_manner(ada):
    assert (await ada.asks("Bram", "you murdered him")).speech == STORY.cast["Bram"].denials[0]
    assert (await ada.asks("Wick", "you murdered him")).speech.startswith("No! No, it wasn't me")


async def test_asking_who_found_the_body_is_no_accusation(ada, model):
    model.answers(*["no"] * 4)
    assert (await ada.asks("Old Tom", "so you're the one who raised the alarm?")).kind != "denial"
    assert (await ada.asks("Old Tom", "so you're the one who pushed him")).kind == "denial"


async def test_small_talk_is_shown_the_background_and_no_fact_and_may_not_testify(ada, model):
    model.answers("A dog called Moss.", "I saw Osric at the tower.")
    ada.case.discover(STORY.facts)
    assert (await ada.asks("Old Tom", "do you keep any pets?")).speech == "A dog called Moss."
    assert STORY.cast["Old Tom"].background in model.prompt()
    assert not [fact.id for fact in STORY.file.facts if fact.text in model.prompt()]
    assert "Osric" not in (await ada.asks("Old Tom", "how are you keeping?")).speech


LINES = ["why?", "really?", "you did it", "hello", "explain note 1", "what did I say?", "who won the race?"]
LINES += [STORY.facts[name].question for name in ("quarrel", "unpaid", "company")]


@settings(max_examples=10)
@given(talk=st.lists(st.tuples(st.sampled_from(["Maud", "Bram"]), st.sampled_from(LINES)), min_size=30, max_size=40))
async def test_no_two_answers_are_the_same(tmp_path_factory, talk):
    model = ScriptedModel()
    model.answers(*[lambda asked: "Good day to you." if re.search("root", str(asked)) else "no"] * 100)
    with store.opened(tmp_path_factory.mktemp("case") / "journal.sqlite") as journal:
        ada = Detective(model, journal)
        async with ada.service.client:
            said = [(await ada.asks(name, line)).speech for name, line in talk]
    model.close()
    assert len(set(said)) == len(said)
