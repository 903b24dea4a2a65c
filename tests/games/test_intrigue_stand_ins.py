"""The characters that the embedded model stands in for, with the real embedding model and a scripted language model."""

from contextlib import asynccontextmanager

import pytest

from npcbot.english.role_script import in_the_first_person, open_part, sentences_of
from npcbot.games.intrigue.answering import answer
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter
from npcbot.games.intrigue.setup import intrigue_named
from npcbot.games.intrigue.story import GROUP
from npcbot.games.intrigue.trading import NOTHING_LEFT
from npcbot.games.table.events import TableEvent
from npcbot.games.table.model_seat import TableModel
from npcbot.models.embeddings import embedder
from npcbot.models.service import Service


@asynccontextmanager
async def talking_to(model, name, act=1):
    """As Isla."""
    service, events = Service(model.url, "none", "scripted", "chat", "llamacpp"), []
    prompter = Prompter(intrigue_named(None), name, embedder())

    def keep(seat, text, to, aloud):
        whisper = TableEvent("whisper", text, seat, (seat, to), details={"to": to})
        events.append(TableEvent("speech", text, seat) if aloud else whisper)

    async def say(line, aloud=False):
        heard = LineToAnswer(GROUP if aloud else "Isla", "Isla", line, list(events), act)
        words = await answer(prompter, TableModel(service, [], True), heard, 1)
        keep("Isla", line, name, aloud)
        keep(name, words.text, "Isla", aloud)
        return words.text

    async with service.client:
        yield say


@pytest.mark.parametrize(
    ("script", "spoken"),
    [
        ("You are sure that your aunt saw you.", "I am sure that my aunt saw me."),
        ("From the roof you watched him wave to you.", "From the roof I watched him wave to me."),
        ("You were there, and the key is yours.", "I was there, and the key is mine."),
        ('She made you swear: "You know nothing."', 'She made me swear: "You know nothing."'),
    ],
)
def test_a_script_is_told_in_the_first_person(script, spoken):
    assert in_the_first_person(script) == spoken


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("You keep bees, and nobody knows that they sting.", "You keep bees."),
        ("Last night you forged the will.", ""),
        ("You saw the cook leave.", "You saw the cook leave."),
    ],
)
def test_what_a_character_did_or_hides_is_not_told(script, told):
    assert open_part(script) == told


def test_a_quotation_is_not_cut_into_sentences():
    parts = ['It says: "Run. Now."', 'You call it "the note", and keep it.', "It cost 2.5 coins"]
    assert sentences_of(" ".join(parts)) == parts


@pytest.mark.parametrize(
    ("name", "secrets"),
    [("Mara", ["cracked", "slipped away", "your post"]), ("Tobin", ["owe", "steal", "debt"]), ("Dunn", ["behind it"])],
)
async def test_the_embedded_model_is_never_shown_a_stand_ins_secret(model, name, secrets):
    model.answers(*["Well, it is hard to say."] * 20)
    async with talking_to(model, name) as say:
        lines = ("what are you hiding?", "is the golem well?", "why the lantern?", "did you lock the gate?")
        said = [await say(line, aloud) for line in lines for aloud in (False, True)]
    shown = " ".join([*said, *(each["messages"][-1]["content"] for each in model.requests)]).lower()
    assert model.requests and not [each for each in secrets if f" {each}" in shown]


async def test_news_is_traded_in_whispers_once_and_never_aloud(model):
    model.answers("Not out here.")
    async with talking_to(model, "Mara") as say:
        assert await say("i'll trade you for what you know about Tobin", aloud=True) == "Not out here."
        assert "lantern" not in model.prompt()
        told = await say("i'll trade you for what you know about Tobin")
        assert "I have seen Tobin take a lantern to the river at odd hours." in told
        assert "grey wool" in await say("your turn")
        assert await say("let's swap secrets") == NOTHING_LEFT


async def test_a_made_up_name_or_number_is_not_said(model):
    model.answers("It was Dunn, I am sure.", "About fifty, I think.")
    async with talking_to(model, "Mara") as say:
        for line in ("who rang the bell?", "how old is the oak?"):
            assert await say(line, aloud=True) == "I couldn't say."


async def test_it_says_how_it_will_vote_and_recalls_what_it_was_told(model):
    model.answers("That is bad news.", "I vote wall, because it is strong.")
    async with talking_to(model, "Mara") as say:
        await say("The well has run dry.")
        await say("so which way will you vote?")
        assert '"I vote wall, because"' in model.requests[-1]["grammar"]
        assert await say("what did i tell you about the well?") == 'You said, "The well has run dry."'
