"""What the host says at every table. A game's file may reword any line."""

from collections.abc import Iterator, Mapping
from string import Formatter

from npcbot.content.document import suggestion

PHRASES = {
    "lobby": "{title}: the room code is {code}. Say `join {code}` to take a seat.",
    "joined": "{name} has joined ({count} of {wanted}).",
    "left": "{name} has left ({count} of {wanted}).",
    "may_start": "Say `start` to begin now, with the model in the empty seats, or `leave` to give up your seat.",
    "wrong_code": "That is not this room's code.",
    "join_first": "Say `join {code}` to take a seat.",
    "name_taken": "Someone else is here as {name}. Choose another name.",
    "late": "The table is full. You can watch, and must wait for the next game.",
    "seats": "At the table: {seats}.",
    "your_seat": "You are {seat}.",
    "waiting": "The game goes on from {phase}, once {names} can play.",
    "back": "Welcome back. You are {seat}.",
    "not_your_turn": "It is not your turn, so that was not passed on.",
    "you_are_out": "You are out of the game, and can only watch.",
    "whisper_it": "That was in open chat, under your own name, so it was not taken. Use /msg Host",
    "how": "({time})",
    "how_secretly": "(In secret, with /msg Host. {time})",
    "choices": "Choose: {choices}, or nobody.",
    "yes_or_no": "Say yes or no.",
    "unclear": "I can't tell what you mean.",
    "illegal": "You can't choose {name}.",
    "chose": "{seat}'s {what}: {choice}.",
    "silent": "{seat} says nothing.",
    "too_late": "Your time ran out.",
    "tally": "Votes: {votes}.",
    "votes_for": "{name} {count} ({voters})",
    "nobody": "nobody",
}


def faults_in(wording: Mapping[str, str], usual: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for key, line in wording.items():
        if key not in usual:
            yield key, f"`{key}` is not a line of this game.{suggestion(key, usual)}"
            continue
        known = sorted({name for _, name, _, _ in Formatter().parse(usual[key]) if name})
        try:
            is_right = all(
                n is None or (n in known and not spec and not c) for _, n, spec, c in Formatter().parse(line)
            )
        except ValueError:
            is_right = False
        if not is_right:
            yield key, f"In braces, `{key}` can have {', '.join(f'{{{name}}}' for name in known) or 'nothing'}."
