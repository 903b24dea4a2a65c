"""What a speech claims: a role, the result of a check, a cure, and whom the speaker accuses or trusts."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

Kind = Literal["role", "saw_wolf", "saw_no_wolf", "cured", "accuses", "trusts"]


class Claim(NamedTuple):
    kind: Kind
    about: str
    """A seat, or for `role` the role."""


_FIRST_MARK = 0xE000
_N = "[\ue000-\ue0ff]"
"""A name, which is marked by one character so that its own letters are not read as a word."""
_ROLES = {
    "seer": "seer|预言家",
    "witch": "witch|女巫",
    "hunter": "hunter|猎人",
    "villager": "vill(?:ager|y)?|村民|平民",
}
_ANY_ROLE = "|".join(_ROLES.values())
_OFTEN_MISTYPED = "seer witch hunter villager checked saved wolf innocent suspect".split()
_OWN_ROLE = re.compile(
    rf"(?:\bi ?'?a?m |\bas |\bi (?:rolled|got|claim) |\bmy role is |^(?=just |(?:the )?\w+(?: here\b|\.$))|我是)"
    rf"(?:(?!not |no |sure |with |think)[a-z]+ ){{0,3}}?({_ANY_ROLE})(?!'?s\b| is\b)|\b({_ANY_ROLE}) is me\b"
)
_SENTENCE_END = re.compile(r"(?<=[.!?;\u3002\uff01\uff1f])|\b(?:but|so|tho|though)\b")
_CLAUSE_END = re.compile(
    rf"[,:\uff0c]| - |\b(?:because|bc|cuz|cause|which|then)\b|(?<!{_N} )\band\b|\band\b(?! {_N}(?: are| r | both|\W*$))"
)
# From here to the end of the sentence it is not the speaker's own claim.
_HEARSAY = re.compile(
    r"(?<!\bi )(?<!\bit )(?<!ill )\b(?:says?|said|saying|telling|told|claims|claimed|claiming|thinks)\b|"
    r"\b(?:if|unless|whether)\b(?! i (?:didn'?t|hadn'?t))|^\s*(?:is|are|was|who|did|does|do you|should)\b"
)
_VERB_OF_MINE = r"(?:^|\bi (?:\w+ )?|\bi'?ve |\bone who |我)"
_LOOKED = re.compile(
    rf"{_VERB_OF_MINE}(?:checked|scanned|inspected|investigated|peeked|peeped|seered|looked (?:at|into)|查|验)|"
    r"\bmy (?:\w+ )?(?:checks?|visions?|results?|scans?|seer \w+)\b|\bgot an? \w+ (?:result|check)\b"
)
_CURED = re.compile(
    rf"{_VERB_OF_MINE}(?:saved|cured|healed|revived|救了)|\bi (?:didn'?t|hadn'?t) saved?\b|"
    r"\bmy (?:heal\w*|cure|save|potion|antidote)\b"
)
_PRONOUN = re.compile(r"\b(?:s?he'?s?|they'?(?:re)?|him|her|them|you'?(?:re)?|ur?|it|came|got)\b|^(?:\w+ ){0,2}\w+\W*$")
_WOLF = r"(?:were)?wol(?:f|ves)|woof|evil|bad|red|狼|查杀"
_GUILTY = re.compile(
    rf"\b(?:{_WOLF}|sus\w*|lying|liar|fake|faking|cap|guilty|shady|sketchy|fishy|weird|off|vote|voting|blame|accuse|"
    rf"lynch|out|leaning|go(?:ing)? with)\b|\b(?:it'?s|(?:gotta|must|has to) be|money is on) (?:\w+ )?{_N}|狼|投|查杀"
)
_INNOCENT = re.compile(
    r"\b(?:innocent|inno|clean|clear(?:ed)?|good|safe|fine|honest|legit|human|vill(?:ager)?|town\w*|green|trust|"
    rf"believe|buy(?:ing)?|truth|vouch)\b|\bleave {_N} alone|好人|金水|相信"
)
_NEGATED = re.compile(r"\b(?:not|no|never|(?:is|are|ai|was|were|do|does|did|ca|wo|would|could)n'?t)\b|不")
_A_GUESS = re.compile(
    r"\b(?:think\w*|thought|guess|maybe|prob\w*|might|seems?|sus\w*|trust|believe|vot\w+|lying|liar|fake)\b"
)
_OF_WHAT_HAPPENED = re.compile(r"\b(?:voted|died|dead|killed|attacked|went for|started)\b")


def claims_in(words: str, speaker: str, seats: Sequence[str]) -> list[Claim]:
    """What is unclear is left out."""
    sentences = (_own_part(each) for each in _SENTENCE_END.split(_marked(words, seats)))
    clauses = [clause.strip() for each in sentences for clause in _CLAUSE_END.split(each) if clause.strip()]
    roles = [role for clause in clauses for role in _roles_in(clause)]
    has_cured = any(map(_CURED.search, clauses))
    roles = roles or (["seer"] if any(map(_LOOKED.search, clauses)) else ["witch"] if has_cured else [])
    verdicts: dict[str, Kind] = {}
    named: list[str] = []
    for clause in clauses:
        names = [seats[ord(mark) - _FIRST_MARK] for mark in re.findall(_N, clause)]
        named = names or named
        subjects = [name for name in names or (named if _PRONOUN.search(clause) else []) if name != speaker]
        if has_cured and subjects and (_CURED.search(clause) or re.search(r"\bit on\b", clause)):
            verdicts[subjects[0]] = "cured"
        elif not _OWN_ROLE.search(clause) and (kind := _verdict(clause, "seer" in roles)):
            # A later word on someone replaces an earlier guess, but not what was seen.
            verdicts |= {name: kind for name in subjects if verdicts.get(name) in (None, "accuses", "trusts")}
    return [*(Claim("role", role) for role in roles[:1]), *(Claim(kind, name) for name, kind in verdicts.items())]


def _marked(words: str, seats: Sequence[str]) -> str:
    """In lower case, with letters that were swapped put back, and a mark for each name."""
    meant = [*_OFTEN_MISTYPED, *(seat.casefold() for seat in seats)]

    def mended(word: re.Match[str]) -> str:
        swapped = (each for each in meant if sorted(each) == sorted(word[0]) and OSA.distance(each, word[0]) == 1)
        return word[0] if word[0] in meant else next(swapped, word[0])

    text = re.sub(r"[a-z]{4,}", mended, re.sub(_N, "", words).casefold().replace("\u2019", "'"))
    for seat in sorted(seats, key=len, reverse=True):
        name = re.escape(seat.casefold())
        text = re.sub(rf"(?<![a-z0-9_]){name}s?(?![a-z0-9_])", chr(_FIRST_MARK + seats.index(seat)), text)
    return text


def _own_part(sentence: str) -> str:
    """Up to the clause in which it begins to report, suppose or ask."""
    if not (found := _HEARSAY.search(sentence)):
        return sentence
    return ",".join(_CLAUSE_END.split(sentence[: found.start()])[:-1])


def _roles_in(clause: str) -> Iterator[str]:
    for found in _OWN_ROLE.finditer(clause):
        yield next(role for role, words in _ROLES.items() if re.fullmatch(words, found[1] or found[2]))


def _verdict(clause: str, is_the_seers: bool) -> Kind | None:
    guilty, innocent = _GUILTY.search(clause), _INNOCENT.search(clause)
    if not (guilty or innocent) or _OF_WHAT_HAPPENED.search(clause):
        return None
    is_against = bool(guilty and not innocent) != bool(_NEGATED.search(clause))
    if is_the_seers and not _A_GUESS.search(clause) and (innocent or re.search(_WOLF, clause)):
        return "saw_wolf" if is_against else "saw_no_wolf"
    return "accuses" if is_against else "trusts"
