"""How the AI turns a whisper to its goal, which the embedded model seldom does by itself."""

from npcbot.english import interview
from npcbot.english.role_script import leans_on_the_last
from npcbot.english.sentences import sentences, with_a_full_stop
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter, channel_of
from npcbot.games.intrigue.story import GROUP

FOLLOWS = 0.5
"""The likeness to the answer from which an example's last sentence follows from it."""
REPEATS = 0.65
ON_THE_GOAL = 0.35
PATIENCE = 3
"""After this many answers that leave the goal alone, it changes the subject, and says that it does."""
BRIDGES = ("by the way,", "oh, and", "anyway,")


def with_a_turn_to_the_goal(words: str, prompter: Prompter, heard: LineToAnswer) -> str:
    is_over = any(event.kind == "ending" for event in heard.earlier)
    if heard.listener == GROUP or is_over or words.endswith("?"):
        return words
    aims, embedder = prompter.story.file.ai.listeners[heard.listener], prompter.embedder
    own = [e.text for e in heard.earlier if e.seat == prompter.me and channel_of(e, prompter.me) == heard.listener]
    said = " ".join([*own, words]).lower()

    def likeness(one: str, other: str) -> float:
        return float(embedder.of(one) @ embedder.of(other))

    if likeness(words, aims.goal) >= ON_THE_GOAL:
        return words
    split = (sentences(each.says) for _, each in prompter.by_likeness(heard.listener, heard.text, heard.act))
    fresh = [parts[-1] for parts in split if parts[1:] and parts[-1].lower() not in said]
    fresh = [each for each in fresh if not leans_on_the_last(each.capitalize()) and likeness(each, words) < REPEATS]
    following = [each for each in fresh if likeness(each, f"{heard.text} {words}") >= FOLLOWS]
    if following and interview.is_a_question(heard.text):
        return f"{with_a_full_stop(words)} {max(following, key=lambda each: likeness(each, aims.goal))}"
    latest = [*own, words][-PATIENCE:]
    has_turned = any(likeness(each, aims.goal) >= ON_THE_GOAL or any(b in each for b in BRIDGES) for each in latest)
    unused = [each for each in aims.icebreakers if each.lower() not in said]
    if len(latest) < PATIENCE or has_turned or heard.leans_back or not unused or not prompter.story.is_in_english:
        return words
    return f"{with_a_full_stop(words)} {BRIDGES[len(unused) % len(BRIDGES)]} {unused[0]}"
