"""What the embedded model is told to do with a line. Its first words decide the rest, so code chooses them."""

from collections.abc import Sequence
from dataclasses import dataclass

from npcbot.companion.hearing import mentions
from npcbot.english import bargaining, interview
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter, channel_of
from npcbot.games.intrigue.story import GROUP

DODGES = ("I'd rather not talk about", "I don't want to discuss", "This is no time to talk about")
TELLING = "Ok, here is what I know:"


@dataclass(frozen=True)
class Direction:
    text: str = ""
    cues: Sequence[str] = ()
    """The embedded model must begin with one of these."""
    asks: bool = False


def arguing_for(choice: str, prompter: Prompter, opening: str = "") -> Direction:
    cues = [f"{opening}I vote {choice}, because"] if prompter.story.is_in_english else []
    return Direction(f"{prompter.me} says why everyone should vote for: {choice}.", cues)


def direction_for(prompter: Prompter, heard: LineToAnswer) -> Direction:
    if not prompter.story.is_in_english:
        return Direction()
    if bargaining.pries(heard.text):
        return Direction(f"{prompter.me} keeps it private.", ["That is between"])
    own = _in_the_ais_trade(prompter, heard) if prompter.is_the_ai else None
    # In the last act the AI's examples decide what it admits.
    if not prompter.is_the_ai or heard.act < len(prompter.story.file.acts):
        own = own or _under_suspicion(prompter, heard)
    return _on_the_vote(prompter, heard) or own or _by_its_form(heard.text)


def _on_the_vote(prompter: Prompter, heard: LineToAnswer) -> Direction | None:
    """It never promises a vote that it won't cast."""
    me, line, story = prompter.me, heard.text, prompter.story
    choice, options = prompter.own.votes_for, [each for each in story.file.decision.endings if mentions(line, each)]
    if not choice or any(event.kind == "ending" for event in heard.earlier):
        return None
    if bargaining.asks_how_they_vote(line) or (options[1:] and " or " in line):
        return arguing_for(choice, prompter)
    if prompter.is_the_ai or not (bargaining.pleads(line) or bargaining.asks_for_their_vote(line)):
        return None
    if options == [choice] and not bargaining.is_against(line):
        return arguing_for(choice, prompter, "I agree. ")
    if options or mentions(line, "vote"):
        return arguing_for(choice, prompter, "I hear you, but ")
    return Direction(f"{me} answers by what serves {me}'s goal.", ["I'm not convinced, because"])


def _in_the_ais_trade(prompter: Prompter, heard: LineToAnswer) -> Direction | None:
    me, line = prompter.me, heard.text
    if heard.listener == GROUP or not (bargaining.offers_a_trade(line) or bargaining.claims_their_half(line)):
        return None
    own = [each.text for each in heard.earlier if each.seat == me and channel_of(each, me) == heard.listener]
    if own and own[-1].lower().startswith(TELLING.lower()):
        return Direction(f"{me} has kept the deal already.", ["Thanks. I went first, so"])
    return Direction(f"{me} agrees, and tells one thing from the notes.", [TELLING])


def _under_suspicion(prompter: Prompter, heard: LineToAnswer) -> Direction | None:
    if interview.accuses_the_listener(heard.text) or bargaining.suspects_them(heard.text):
        return Direction(f"{prompter.me} denies it.", ["No,"])
    if not prompter.is_the_ai and prompter.knowledge(heard.act).is_hiding(heard.text, prompter.embedder):
        return Direction(f"{prompter.me} admits nothing.", [DODGES[len(heard.earlier) % len(DODGES)]])
    return None


def _by_its_form(line: str) -> Direction:
    if interview.takes_yes_or_no(line):
        is_their_own = interview.is_personal(line) and not mentions(line, "know")
        return Direction(cues=["Yes,", "No,", *([] if is_their_own else ["I don't know,"])])
    return Direction(cues=["Because"] if interview.question_word(line) == "why" else [])
