"""What a sentence of a role's script is, which is written to "you": a secret, or news that could be passed on."""

import re

_SECRECY = re.compile(
    r"(?i)\b(only you|nobody (else )?(must |may |can )?know\w*|no one (else )?(must |may |can )?know\w*|secret\w*|"
    r"keep (\w+ ){0,3}(quiet|hidden|dark|buried)|without (any\w+|being|\w+ing (that|why|how|what))|hide|hid|hidden|"
    r"conceal\w*|(not|never) (yet )?(mentioned|told|admitted)|"
    r"against the (law|rules)|find(ing|s)? out (that|about) you)\b"
)
_IRREGULAR = (
    "ran|took|stole|dug|went|left|broke|meant|lost|hid|made|paid|sold|bought|put|cut|let|lit|wrote|came|got|kept|sent|"
    "gave|threw|drank|ate|slept|fell|forgot|spent|burnt|swore|told|met|struck|hit|shut|set|lent|won|drove|tore"
)
_NOTICED = r"saw|seen|heard|overheard|noticed?|found|find|counted|watched|spotted|caught|learn\w+|smel\w+"
_NOTICES = re.compile(rf"(?i)\b(you ((have|had|also|once|then|later) )*({_NOTICED}))\b")
_DEED = re.compile(
    rf"(?i)\b(you ((have|had|then|also|once) )*(?!need\b)(\w+ed|{_IRREGULAR}|owe|been)|(made|paid|forced) you|"
    r"(if|unless) you|you (signal|plan|mean|intend))\b"
)
_CLAUSES = re.compile(r",(?= (?:and|but|which|with|without|while|so|though) )")
_BEFORE_AN_OBJECT = frozenset(
    "to for with at from of on by than about behind beside past around against near made make makes let help".split()
)
_BEFORE_A_SUBJECT = frozenset("and but that which if when because only since until unless as so what whom then".split())
_A_VERB = re.compile(rf"\w+ed|{_IRREGULAR}|{_NOTICED}|are|were|have|had|can|could|will|would|must|do|did|know|knew")
_QUOTATION = r'["\u201c][^"\u201d]*["\u201d]'
_MINE = {"your": "my", "yours": "mine", "yourself": "myself", "you're": "I'm", "you've": "I've", "you'll": "I'll"}


def sentences_of(script: str) -> list[str]:
    """A quotation stays with the sentence that leads up to it."""
    found = re.findall(
        rf'(?:{_QUOTATION}(?! [A-Z])|[^.!?"\u201c]|[.!?](?!\s|$))*(?:{_QUOTATION}|[.!?"\u201c]|$)', script
    )
    return [each.strip() for each in found if each.strip()]


def is_private(sentence: str) -> bool:
    """Whether it calls something a secret, or tells what the reader did, which is where a role's guilt lies."""
    return bool(_SECRECY.search(sentence) or _DEED.search(_NOTICES.sub("", sentence)))


def open_part(sentence: str) -> str:
    """As many of its first clauses as are not private. It may be empty."""
    clauses = _CLAUSES.split(sentence)
    count = next((at for at, each in enumerate(clauses) if is_private(each)), len(clauses))
    return sentence if count == len(clauses) else f"{','.join(clauses[:count])}." if count else ""


def is_a_dealing(sentence: str) -> bool:
    """Whether it tells of something harmless that the reader did with another."""
    dealing = r"(?i)\byou (sold|bought|lent|gave|met|asked|visited|showed|served|spoke|talked)\b"
    return bool(re.search(dealing, sentence)) and not _SECRECY.search(sentence)


def leans_on_the_last(sentence: str) -> bool:
    return bool(re.match(r"(He|She|It|They|His|Her|Its|Their|That|This)\b", sentence))


def tells_of_noticing(sentence: str) -> bool:
    return bool(_NOTICES.search(sentence))


def in_the_first_person(sentence: str) -> str:
    """What is in quotation marks is another's words, and stays."""
    parts = re.split(f"({_QUOTATION})", sentence.replace("\u2019", "'"))
    turned = "".join(part if at % 2 else _turned(part) for at, part in enumerate(parts))
    return turned[:1].upper() + turned[1:]


def _turned(text: str) -> str:
    def own(found: re.Match[str]) -> str:
        if (word := found[0].lower()) != "you":
            return _MINE[word]
        before = re.findall(r"\w+|\S", text[: found.start()].lower())[-1:] or ["."]
        after = re.findall(r"\w+", text[found.end() :])[:1] or [""]
        begins_a_clause = not before[0].isalnum() or before[0] in _BEFORE_A_SUBJECT
        return "I" if begins_a_clause or (_A_VERB.fullmatch(after[0]) and before[0] not in _BEFORE_AN_OBJECT) else "me"

    text = re.sub(r"(?i)\b(you'(re|ve|ll)|your(s|self)?|you)\b", own, text)
    return re.sub(r"\bI were\b", "I was", re.sub(r"\bI are\b", "I am", text))
