"""The part of every prompt that the seed gives: an introduction, and the examples that fit its budget."""

from collections.abc import Sequence

from npcbot.companion.seed.seed import Example, Seed
from npcbot.jobs.examples import duties_of
from npcbot.models.prompt import Message, as_text

LONGEST_RESULT = 160
# Fixed, so that a seed makes the same prompt for every model. It is the default model's rate on the default seed.
BYTES_A_TOKEN = 3.0


def asking(said: str) -> Message:
    return Message("user", f"Player: {' '.join(said.split())}")


def result(text: str) -> Message:
    text = " ".join(text.split())
    return Message("user", f"Result: {text if len(text) <= LONGEST_RESULT else text[:LONGEST_RESULT] + '...'}")


def tokens_in(messages: Sequence[Message]) -> int:
    return round(len(as_text(messages).encode()) / BYTES_A_TOKEN)


def introduction(seed: Seed) -> Message:
    functions = ", ".join(ability.signature() for ability in seed.abilities.values())
    duties = duties_of(seed.name, seed.job) if seed.job else ""
    who = " ".join(" ".join([seed.persona, *seed.lore, duties]).split())
    return Message(
        "system",
        f"{seed.name} is a character in Minecraft. {who}\n"
        f"{seed.name} answers each chat line with only a short Python script, made of these functions:\n{functions}\n"
        f"Use chat for small talk, and cannot for what no function does.",
    )


def exchange(example: Example) -> list[Message]:
    happened = [result(example.result)] if example.result else []
    return [asking(example.player), Message("assistant", example.script), *happened]


def shown(seed: Seed) -> list[Example]:
    """A seed's own examples have the first claim on the budget, but come last, where a change costs least to read."""
    room = seed.budget - tokens_in([introduction(seed)])
    chosen = set()
    for index, example in sorted(enumerate(seed.examples), key=lambda pair: -pair[1].layer):
        if not example.mute:
            room -= tokens_in(exchange(example))
            if room < 0:
                break
            chosen.add(index)
    return [example for index, example in enumerate(seed.examples) if index in chosen]


def seed_messages(seed: Seed) -> list[Message]:
    return [introduction(seed), *(message for example in shown(seed) for message in exchange(example))]
