"""Stories, and questioning with the real embedding model and a scripted language model."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.content import lookup
from npcbot.design.check import check_file
from npcbot.games.mystery.case import Case
from npcbot.games.mystery.hearing import called_in, listener
from npcbot.games.mystery.questioning import Questioning
from npcbot.games.mystery.runner import story_named
from npcbot.games.mystery.speech import adds_to, taken_apart
from npcbot.games.mystery.story import MysteryStory, StoryFile, levels_of
from npcbot.journal import store
from npcbot.models.embeddings import embedder
from npcbot.models.service import Service
from tests.scripted_model import ScriptedModel

CAKE = lookup.find("stolen_cake", "stories").read_text(encoding="utf-8")
FLOUR = "There were floury footprints in the tent, and far too big for a child."
AS_WRITTEN = f"I will be brief. {FLOUR}"


@pytest.fixture(scope="module")
def story():
    return story_named("stolen_cake")


@pytest.fixture
async def service(model):
    service = Service(model.url, "none", "scripted")
    async with service.client:
        yield service


@pytest.fixture
def questioning(story, service):
    return Questioning(story, service, embedder())


@pytest.mark.parametrize("name", ["stolen_cake", "midnight_bell"])
async def test_a_shipped_story_has_no_mistake_and_no_warning(name):
    verdict = await check_file(name)
    assert (verdict.mistakes, verdict.warnings) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "messages"),
    [
        ("requires: crumbs ", "requires: confession ", ["cycle of bun, confession", "solution can't be reached"]),
        ("requires: crumbs ", "requires: crumb ", ["No fact has the id `crumb`. Did you mean `crumbs`?"]),
        ("known_by: Hob", "known_by: Bob", ["`Bob` is not among the characters"]),
        ("culprit: Hob", "culprit: Bob", ["`Bob` is not among the characters"]),
        ("    known_by: Hob\n", "", ["can never be discovered"]),
        ('give("cake")', 'attack("pig")', ["A character can use: come"]),
        ("solution:", 'scene: {legend: {"#": ston}, layers: ["#"]}\nsolution:', ["Did you mean `stone`?"]),
        ("Little Ned had crumbs all down his shirt at noon.", FLOUR.replace("far", "much"), ["will be confused"]),
    ],
)
async def test_check_explains_what_is_wrong(tmp_path, old, new, messages):
    (tmp_path / "story.yaml").write_text(CAKE.replace(old, new, 1), encoding="utf-8")
    verdict = await check_file(str(tmp_path / "story.yaml"))
    found = [*verdict.mistakes, *verdict.warnings]
    assert all(message in " ".join(map(str, found)) for message in messages), found
    assert all(each.line > 5 for each in found)


async def nothing(messages):
    pass


@settings(max_examples=25)
@given(seed=st.integers())
async def test_no_locked_fact_and_no_other_characters_is_ever_in_a_prompt(story, seed):
    chance, model = random.Random(seed), ScriptedModel()
    facts = [
        {
            "id": f"id{n}x",
            "known_by": chance.sample(["Ann", "Bob", "Cy"], chance.randint(1, 2)),
            "requires": [f"id{m}x" for m in range(n) if chance.random() < 0.3],
            "text": f"The word is secret{n}x.",
            "question": f"What is word {n}?",
            **({"cover": {"text": "I forget."}} if chance.random() < 0.3 else {}),
        }
        for n in range(8)
    ]
    cast = [{"name": name} for name in ("Ann", "Bob", "Cy")]
    file = StoryFile(
        title="T", setting="S", characters=cast, facts=facts, solution={"culprit": "Ann", "evidence": ["id0x"]}
    )
    drawn, found = MysteryStory(story.path, file, story.place), []
    assert len(levels_of(file.facts)) == 8
    service = Service(model.url, "none", "scripted", chance.choice(["chat", "completions"]))
    questioning = Questioning(drawn, service, embedder(), chance.choice([None, nothing]))
    async with service.client:
        for _ in range(12):
            name, wanted = chance.choice(["Ann", "Bob", "Cy"]), chance.choice(file.facts)
            model.replies.clear()
            model.requests.clear()
            model.answers(f"[{wanted.id}] Perhaps.")
            answer = await questioning.ask(name, wanted.question, found)
            may = {f.id for f in file.facts if name in f.known_by and set(f.requires) <= set(found)}
            for n in (n for n in range(8) if f"id{n}x" not in may | set(found)):
                assert not [mark for mark in (f"secret{n}x", f"id{n}x") if mark in f"{model.requests} {answer.speech}"]
            assert set(answer.told) == {f.id for f in file.facts if f.text in answer.speech} <= may
            found += [each for each in answer.told if each not in found]
    model.close()


@pytest.mark.parametrize(
    ("question", "reply", "speech", "told"),
    [
        ("Any traces of the thief?", f"Petra [flour]: Indeed. {FLOUR}", f"Indeed. {FLOUR}", ["flour"]),
        ("Any traces of the thief?", "[flour] I may have seen something.", AS_WRITTEN, ["flour"]),
        ("Any traces of the thief?", f"[flour] {FLOUR.replace('were', 'were no')}", AS_WRITTEN, ["flour"]),
        ("Any traces of the thief?", f"[flour] {FLOUR} They were Hob's.", AS_WRITTEN, ["flour"]),
        ("How are you?", f"[none] {FLOUR}", FLOUR, ["flour"]),
        ("How are you?", "[crumbs] Quite well.", "Quite well.", []),
        ("How are you?", "[none] I saw Hob steal it.", "Hm. I've no head for chat, with all this going on.", []),
    ],
)
async def test_a_fact_counts_exactly_when_it_is_told(questioning, model, question, reply, speech, told):
    model.answers(reply)
    answer = await questioning.ask("Petra", question, [])
    assert (answer.speech, answer.told) == (speech, told)


async def test_a_cover_story_holds_until_the_confrontation(questioning, model, story):
    where, why = "Where were you at noon?", story.facts["confession"].question
    known, cover, truth = (
        ["flour", "crumbs", "bun"],
        story.facts["confession"].cover.text,
        story.facts["confession"].text,
    )
    model.answers(*["Hm."] * 3)
    asked = [(why, []), (where, known), (why, known), (where, [*known, "confession"])]
    cover = f"Allow me to enlighten you. {cover}"
    assert [(await questioning.ask("Hob", *each)).speech for each in asked] == [cover, cover, truth, truth]


@pytest.mark.parametrize(
    "reply",
    [
        "Old Tom [rain]: It rained. *coughs*",
        "(scratching his head) It rained. [rain]\nDetective: When?",
        '```json\n{"facts": ["rain"], "speech": "It rained."}\n```',
        '<think>hm</think>[rain] Old Tom: "It rained."\nMaud: So it did.',
    ],
)
def test_the_player_hears_only_speech(reply):
    labels, speech = taken_apart(reply, "Old Tom")
    assert ("rain" in labels, speech) == (True, "It rained.")


def test_a_line_goes_to_whoever_is_called_or_else_is_near(story):
    lines = ["Ned, why?", "hey little ned: why?", "why, Ned?", "@Little_Ned why?"]
    assert {called_in(story, line) for line in lines} == {("Little Ned", "why?")}
    assert called_in(story, "Hob gave you a bun?")[0] is None
    assert listener(story, "Hob gave you a bun?", {"Petra": 3, "Little Ned": 5, "Hob": 9}, "Little Ned") == "Little Ned"
    assert listener(story, "is Hob about?", {"Petra": 30, "Hob": 9}, "Petra") == "Hob"
    assert listener(story, "hello?", {"Petra": 30}, "Petra") is None


def test_an_accusation_needs_a_culprit_and_found_evidence(story, questioning, tmp_path):
    with store.opened(tmp_path / "journal.sqlite") as journal:
        case = Case(story, questioning.matcher, journal)

        def ending(line):
            return case.respond(line, "Ada").ending

        assert "Petra" in case.respond("hint", "Ada").lines[0]
        assert [ending(line) for line in ("accuse", "accuse Hob", "accuse Hob with bun and confession")] == [None] * 3
        case.discover(["flour", "crumbs", "bun", "confession"])
        assert ending("accuse Hob with 1") == "unproven"
        assert ending("I accuse hob because of the bun and his confession") == "right"
        assert Case(story, questioning.matcher, journal).ending == "right"
        case.note("restarted")
        case.discover(["crumbs"])
        assert ending("accuse Ned with 1") == "wrong"
        assert Case(story, questioning.matcher, journal).found == ["crumbs"]


def test_a_reply_that_goes_round_in_circles_is_cut_and_one_that_goes_on_in_a_facts_words_adds_to_it():
    assert taken_apart("I left early. It was cold. It was cold.", "Maud")[1] == "I left early. It was cold."
    fact = "The key was on his belt, and the door was locked."
    assert not adds_to(f"Well now. {fact}", fact)
    assert adds_to(f"{fact} I locked the door with the key that was on his belt.", fact)
