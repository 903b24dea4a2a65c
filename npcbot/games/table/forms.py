"""A reply as a model writes it: JSON, held to a grammar or a schema, and read back with no trust in either."""

import json
import re
from collections.abc import Sequence
from typing import Any

from npcbot.games.table.parse_choice import UnclearChoice, chosen, yes_or_no
from npcbot.games.table.replies import Blank, Question, Value, Values
from npcbot.minecraft import chat_text
from npcbot.models.service import Form

NOBODY = "nobody"
LONGEST = 240
LETTERS_A_WORD = 7


class Unusable(Exception):
    """Its text is for the model to read."""


def options_of(question: Question) -> list[str]:
    return [*question.offered, *[NOBODY] * question.may_pass]


def instructions(question: Question) -> str:
    def wanted(blank: Blank) -> str:
        if blank.shape == "words":
            heard = "said aloud" if blank.part.to == "listeners" else "private"
            return f"{heard}, at most {blank.part.most_words} words"
        return "true or false" if blank.shape == "yes_no" else f"one of: {', '.join(options_of(question))}"

    fields = "; ".join(f'"{blank.name}" ({wanted(blank)})' for blank in question.blanks)
    return f"Answer with one JSON object and nothing else. Its fields: {fields}."


def most_tokens(question: Question) -> int:
    return sum(20 + 3 * blank.part.most_words * (blank.shape == "words") for blank in question.blanks)


def form_for(question: Question, as_text: bool, attempt: int, cued: bool = False) -> Form:
    """Cued, a reply whose first field is words begins with the question's cue."""
    pieces, properties = [], {}
    options = options_of(question)
    for index, blank in enumerate(question.blanks):
        key = f'{", " if index else "{"}"{blank.name}":'
        rule, properties[blank.name] = _held(blank, options)
        pieces += [json.dumps(key), '" "', rule]
    opening = json.loads(pieces.pop(0)) if as_text else ""
    if opening and cued and question.cue and question.blanks[0].shape == "words":
        opening += f" {json.dumps(question.cue, ensure_ascii=False)[:-1]}"
        left = max(2, question.blanks[0].part.most_words - len(question.cue.split()))
        pieces[:2] = [f'(" " word){{1,{left}}} "\\""']
    grammar = f'root ::= {" ".join(pieces)} "}}"\nword ::= [^"\\\\{{}} \\x00-\\x1f]+\n'
    schema = {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
    closing = "}" if as_text else ""
    return Form(grammar, opening, closing, schema, question.temperature, (question.seed + attempt) % 2**31)


def _held(blank: Blank, options: Sequence[str]) -> tuple[str, dict[str, Any]]:
    if blank.shape == "words":
        return f'"\\"" word (" " word){{0,{blank.part.most_words - 1}}} "\\""', {"type": "string"}
    if blank.shape == "yes_no":
        return '("true" | "false")', {"type": "boolean"}
    quoted = (json.dumps(json.dumps(each, ensure_ascii=False), ensure_ascii=False) for each in options)
    return f"({' | '.join(quoted)})", {"type": "string", "enum": list(options)}


def values_in(reply: str, question: Question) -> Values:
    """Raises Unusable."""
    fields = _fields(re.sub(r"(?s)<(think|thinking)>.*?(</\1>|\Z)", "", reply[-20_000:]))
    if missing := [blank.name for blank in question.blanks if blank.name.lower() not in fields]:
        raise Unusable(f'it is not a JSON object with "{missing[0]}"')
    return {blank.name: _value(fields[blank.name.lower()], blank, question) for blank in question.blanks}


def _fields(text: str) -> dict[str, Any]:
    for brace in list(re.finditer(r"\{", text))[:8]:
        try:
            found = json.JSONDecoder(strict=False).raw_decode(text, brace.start())[0]
        except (ValueError, RecursionError):
            continue
        return {key.lower(): value for key, value in found.items()}
    return {}


def _value(written: object, blank: Blank, question: Question) -> Value:
    if blank.shape == "words":
        words = _whole(chat_text.clean(written), blank, question.seat) if isinstance(written, str) else ""
        if not words and blank.part.to == "listeners":
            raise Unusable(f'"{blank.name}" has no words')
        return words
    try:
        if blank.shape == "yes_no":
            return yes_or_no(str(written))
        choice = None if written is None else chosen(str(written), question.offered, question.numbers, question.seat)
        if choice is None and not question.may_pass:
            raise UnclearChoice
    except UnclearChoice:
        wanted = "true or false" if blank.shape == "yes_no" else f"one of {', '.join(options_of(question))}"
        raise Unusable(f'"{blank.name}" must be {wanted}') from None
    return choice


def _whole(text: str, blank: Blank, seat: str) -> str:
    """Words that ran into their limit end where their last sentence or clause did."""
    text = re.sub(rf"^<?{re.escape(seat)}[>:] *", "", text)
    words = text.split()
    kept = " ".join(words[: blank.part.most_words])[: max(LONGEST, LETTERS_A_WORD * blank.part.most_words)]
    if (len(words) >= blank.part.most_words or kept != text) and not kept.endswith(tuple(".!?")):
        ends = [*re.finditer(r"[.!?](?= )", kept)] or [*re.finditer(r"\w(?=,| but | and | because | so )", kept)]
        kept = kept[: ends[-1].end()] if ends else kept
    return kept if any(map(str.isalnum, kept)) else ""
