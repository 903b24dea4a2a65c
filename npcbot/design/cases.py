"""A seed's cases: lines and conversations, with the calls or the words that should come of them."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import Field, model_validator

from game_api.abilities.talk import cannot
from game_api.ability import BadCall, Call
from game_api.catalogue import ABILITIES, Whitelist
from game_api.parameters import OutOfRange, UnknownName, Vocabulary
from npcbot.companion.script.check import Rejected, is_literal, out_of_range, parse
from npcbot.companion.seed.seed import Seed
from npcbot.content.document import Document, Format, KeyPath, Mistake, Mistakes, Section, Texts, suggestion
from npcbot.content.lookup import cases_beside

Wanted = Sequence[Call]
"""Calls in their order, each with only the arguments that matter."""


class WrittenTurn(Section):
    player: str | None = None
    calls: str | None = None
    says: Texts = Field(default_factory=list)
    fact: Texts = Field(default_factory=list)
    never: Texts = Field(default_factory=list)
    have: dict[str, int] = Field(default_factory=dict)
    result: str | None = None

    @property
    def expects(self) -> bool:
        return bool(self.calls or self.says or self.fact or self.never)


class WrittenCase(WrittenTurn):
    kind: str = "other"
    turns: list[WrittenTurn] = Field(default_factory=list)

    @model_validator(mode="after")
    def _is_a_test(self) -> Self:
        if not (all(each.player for each in self.turns) if self.turns else self.player) or (self.turns and self.player):
            raise ValueError("needs either `player`, or `turns` that each have a `player`")
        if not any(each.expects for each in self.turns or [self]):
            raise ValueError("expects nothing. Give it `calls`, `says`, `fact` or `never`")
        return self


class CasesFile(Format):
    out_of_character: list[str] = Field(default_factory=list)
    cases: list[WrittenCase] = Field(min_length=1)


@dataclass(frozen=True)
class Expectation:
    written: WrittenTurn
    ways: Sequence[Wanted]
    """Any one of them is right. With none, any calls are."""
    line: int | None


@dataclass(frozen=True)
class EvalCase:
    kind: str
    turns: Sequence[Expectation]


@dataclass(frozen=True)
class Cases:
    path: Path
    cases: Sequence[EvalCase]
    out_of_character: Sequence[str]


def seed_beside(cases_file: Path) -> Path | None:
    seed = cases_file.with_name(cases_file.name.replace(".cases", ""))
    return seed if seed != cases_file and seed.is_file() else None


def cases_of(seed: Seed) -> list[Path]:
    """Its own, and those of the seeds that it extends. Those are orders, which the keeper of a post declines."""
    return [path for path in map(cases_beside, seed.lineage[: 1 if seed.job else None]) if path.is_file()]


def load_cases(path: Path, seed: Seed, vocabulary: Vocabulary, renamed: Mapping[str, str] | None = None) -> Cases:
    """Raises Mistakes. A call that the seed's API leaves out is expected to be declined."""
    document = Document(path)
    file = document.read_as(CasesFile)
    known = {**ABILITIES, **seed.abilities}
    cases: list[EvalCase] = []
    mistakes: list[Mistake] = []
    for index, case in enumerate(file.cases):
        turns = []
        for number, turn in enumerate(case.turns or [case]):
            place: KeyPath = ("cases", index, "turns", number) if case.turns else ("cases", index)
            try:
                ways = wanted_in(turn.calls, known, vocabulary) if turn.calls else []
            except Rejected as rejected:
                mistakes.append(document.mistake((*place, "calls"), str(rejected), rejected.line - 1))
                continue
            possible = [way for way in ways if all(call.name in seed.abilities for call in way)]
            changes: dict[str, object] = {"says": [(renamed or {}).get(word, word) for word in turn.says]}
            if ways and not possible:
                possible, changes = [[Call.to(cannot)]], {"says": [], "fact": []}
            turns.append(Expectation(turn.model_copy(update=changes), possible, document.mistake(place, "").line))
        cases.append(EvalCase(case.kind, turns))
    if mistakes:
        raise Mistakes(mistakes)
    return Cases(path, cases, file.out_of_character)


def wanted_in(calls: str, known: Whitelist, vocabulary: Vocabulary) -> list[Wanted]:
    """Reads `mine("log"); give("log") | get("log")`: calls in order, and other ways after a bar. Raises Rejected."""
    ways: list[list[Call]] = [[]]
    for statement in parse(calls.strip()).body:
        nodes = _either(statement.value) if isinstance(statement, ast.Expr) else [statement]
        for number, node in enumerate(nodes):
            ways += [[]] if number else []
            ways[-1].append(_call(node, known, vocabulary))
    return [*ways]


def _either(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        yield from (*_either(node.left), *_either(node.right))
    else:
        yield node


def _call(node: Any, known: Whitelist, vocabulary: Vocabulary) -> Call:
    if not isinstance(node, ast.Call) or not all(map(is_literal, [*node.args, *(k.value for k in node.keywords)])):
        raise Rejected(
            'Write the calls that should be made, such as `jump(); jump()` or `mine("log")`.', line=node.lineno
        )
    name = ast.unparse(node.func)
    if not (ability := known.get(name)):
        raise Rejected(f"`{name}` is not in the game API.{suggestion(name, known)}", line=node.lineno)
    parameters = {each.name: each for each in ability.parameters}
    given = {**dict(zip(parameters, node.args, strict=False)), **{each.arg or "": each.value for each in node.keywords}}
    if len(node.args) > len(parameters) or given.keys() - parameters.keys():
        raise Rejected(f"These arguments do not fit `{ability.signature()}`.", line=node.lineno)
    args = {}
    for key, value in given.items():
        try:
            args[key] = ability.read(parameters[key], ast.literal_eval(value), vocabulary)
        except UnknownName as unknown:
            raise Rejected(f'"{unknown.name}" is no name in the game. Expect `cannot()`.', line=node.lineno) from None
        except BadCall as error:
            raise Rejected(str(error), line=node.lineno) from None
        except OutOfRange as error:
            raise out_of_range(error, node.lineno) from None
    return Call(name, args)
