"""Whether a turn came out differently, judged by its calls."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args

from game_api.abilities.talk import ask, cannot, chat
from game_api.ability import Call
from game_api.catalogue import Whitelist
from npcbot.companion.script.check import Rejected, parse
from npcbot.study.recorded_turns import RecordedTurn
from npcbot.study.rerun.conversation import BothScripts

Verdict = Literal["deeds", "words", "same", "not_compared"]

_HEADINGS = {"deeds": "different deeds", "words": "different words", "same": "the same", "not_compared": "not compared"}
_STOPPED = {"failed": "failed", "interrupted": "was interrupted", "cut_off": "was cut off"}


@dataclass(frozen=True)
class Comparison:
    turn: int
    condition: str
    task: str
    said: str
    verdict: Verdict
    note: str | None
    then: list[str]
    now: list[str]
    code_then: str
    code_now: str
    outcome_then: str
    error_now: str | None

    def in_words(self) -> str:
        return "\n".join(
            [
                f"Turn {self.turn}, {self.condition}/{self.task}: {_HEADINGS[self.verdict]}",
                f"  > {self.said}",
                f"  then: {'; '.join(self.then) or 'no call'}",
                f"  now:  {'; '.join(self.now) or 'no call'}",
                *(f"  {line}" for line in (self.error_now, self.note) if line),
            ]
        )


def compare(recorded: RecordedTurn, both: BothScripts, abilities: Whitelist) -> Comparison:
    """The new script is held against the recorded one as that runs with no world, and against what it really did."""

    def deeds(calls: Sequence[Call]) -> list[str]:
        """A question or a refusal is a deed, but its wording is not."""
        done = (each for each in calls if not each.is_to(chat) and not _asks_the_world(each.name, abilities))
        return [each.name if each.is_to(ask) or each.is_to(cannot) else _written(each, abilities) for each in done]

    def words(calls: Sequence[Call]) -> list[str]:
        return [_written(each, abilities) for each in calls if any(map(each.is_to, (chat, ask, cannot)))]

    new, old, has_stopped = both.new, both.old, recorded.outcome in _STOPPED
    earlier: list[Sequence[Call]] = [old.calls] if old else []
    earlier += [] if old and has_stopped else [recorded.calls]
    alike = [calls for calls in earlier if deeds(calls) == deeds(new.calls)]
    verdict: Verdict = "same" if words(new.calls) in map(words, alike) else "words" if alike else "deeds"
    went_otherwise = bool(old and deeds(old.calls) != deeds(recorded.calls))
    branches = any(_depends_on_the_world(code, abilities) for code in (recorded.code, new.code))
    note, then = None, recorded.calls
    if has_stopped and not recorded.code:
        verdict, note = "not_compared", f"The turn {_STOPPED[recorded.outcome]} before it had a script."
    elif has_stopped and old and went_otherwise:
        note, then = f"The script {_STOPPED[recorded.outcome]} in the world. All of it is compared.", old.calls
    elif branches and (went_otherwise or new.code != recorded.code):
        note = "A script depends on the world, and only one way through it is compared."
    elif went_otherwise:
        note = "The recorded script makes other calls with no world than it made in the world."
    return Comparison(
        recorded.number,
        recorded.condition,
        recorded.task,
        recorded.said,
        verdict,
        note,
        [_written(each, abilities) for each in then],
        [_written(each, abilities) for each in new.calls],
        recorded.code,
        new.code,
        recorded.outcome,
        new.error,
    )


def counts_of(verdicts: Sequence[Verdict]) -> dict[str, int]:
    return {"turns": len(verdicts), **{verdict: verdicts.count(verdict) for verdict in get_args(Verdict)}}


def counts_in_words(verdicts: Sequence[Verdict]) -> str:
    deeds, words, left_out = (verdicts.count(each) for each in ("deeds", "words", "not_compared"))
    counted = f"Turns that differ: {deeds + words} of {len(verdicts) - left_out}"
    kinds = f", {deeds} in deeds and {words} only in words" if deeds + words else ""
    return f"{counted}{kinds}." + (f" Not compared: {left_out}." if left_out else "")


def _written(call: Call, abilities: Whitelist) -> str:
    """Without defaults, so that a call from before its function gained a parameter is still the same call."""
    defaults = {each.name: each.default for each in abilities[call.name].parameters} if call.name in abilities else {}
    given = (f"{key}={value!r}" for key, value in call.args.items() if key not in defaults or value != defaults[key])
    return f"{call.name}({', '.join(given)})"


def _asks_the_world(name: str, abilities: Whitelist) -> bool:
    """A standing order's test is a deed, since it makes the order last."""
    return name in abilities and bool(abilities[name].returns) and not (abilities[name].acts or abilities[name].stands)


def _depends_on_the_world(code: str, abilities: Whitelist) -> bool:
    with suppress(Rejected):
        names = (ast.unparse(node.func) for node in ast.walk(parse(code)) if isinstance(node, ast.Call))
        return any(name in abilities and abilities[name].returns for name in names)
    return False
