"""What one person does with a line when questioning another: follows up, doubts, accuses, or asks what was said."""

import re

from game_api.player_memory import key_of
from npcbot.english.sentences import sentences
from npcbot.english.words import STOP_WORDS

_YOU = r"(you|u|ya)"
_YOU_ARE = r"(you (are|re)|youre|ur|u r)"
_FILLER = r"((ok|okay|so|and|but|well|then|now|sorry|wait|hm+|huh|oh|um|lol|right|please|pls|also|psst) )*"
_WH = r"who|whos|whom|whose|what|whats|wat|when|where|wheres|why|how|hows|which"
_ASKS = re.compile(
    rf"{_FILLER}({_WH}|do|does|did|is|are|was|were|has|have|had|can|could|would|will|any\w*|ever|tell me|explain|"
    r"describe|account for|i (need|want) to know)\b"
)
_YES_OR_NO = re.compile(rf"{_FILLER}(do|does|did|is|are|was|were|has|have|had|can|could|would|will|should) \w")
_GOES_ON = re.compile(
    rf"{_FILLER}(go on|continue|carry on|keep (going|talking)|(tell me |say )?more|explain\w*|elaborate|out with it|"
    r"meaning|like what|such as|and then|then what|and|so)( \w+)?"
)
_SAYS_NOTHING_NEW = frozenset(
    """
    else saw see seen happen happened happens next after before exactly mean means meant more time much many long come
    sort kind like again roughly precisely both whole entire definitely ok okay tho though really odd strange
    interesting thats whos whats hm hmm huh wait why would
    """.split()
)
_REFERS_BACK = re.compile(r"\b(it|that|this|he|she|him|her|his|they|them|their|those|there|then|yours|one)\b")
_DOUBTS = re.compile(
    rf"\b({_YOU} (quite |absolutely |really )?(sure|certain|positive)|is that (so|true|right)$|i (don t|dont) believe|"
    rf"(don t|dont) give me that|tell (me )?the truth|{_YOU} swear)\b|^(really|seriously|for real|honestly|sure)$"
)
_COURTESY = re.compile(
    r"^(good (morning|day|afternoon|evening)|morning|evening|hello|hi|hey|lol|haha\w*|relax|easy|calm down)\b|"
    r"\b(thanks|thank you|cheers|sorry|(don t|dont) (worry|be)|my name|bye|goodbye|take care|condolences)\b"
)
_AGAIN = re.compile(rf"\b(again|repeat|remind me|one more time|once more|did {_YOU} (just )?say)\b")
_CRIMES = r"kill(ed)?|murder(ed)?|poison(ed)?|stab(bed)?|stole|steal|robbed|did it|do it|done it|sabotaged?"
_BLAMELESS = r"found|discovered|saw|heard|noticed|called|reported|raised|told|said|\w+s"
_CULPRIT = (
    rf"(the |a |our |my )?(killer|murderer|thief|culprit|liar|one who(?! ({_BLAMELESS})\b)|guilty|lying|"
    r"behind (this|it)|responsible)"
)
_ACCUSES = re.compile(
    rf"\b({_YOU} (\w+ ){{0,1}}?({_CRIMES})|{_YOU_ARE} {_CULPRIT}|are {_YOU} {_CULPRIT}|"
    rf"(it was|it s|its|was it) {_YOU}$|{_YOU_ARE} the one$|come clean|"
    rf"(it was|was it) {_YOU} (who|that|wasn|all)|admit it|own up|confess|(i|we) (accuse|suspect|blame) {_YOU})\b"
)
_ASKS_WHOM = re.compile(rf"\b(who|whom|how|why|when|think|reckon|know) .*\b({_CRIMES})\b")
_RECALLS = re.compile(
    r"\b((did|have|had) i (just |already |even )?(say|said|tell|told|ask|mention|accus|show|call|blame|suspect)\w*|"
    r"(what|who|whom|thing|question|remember|recall) (\w+ ){0,3}i (ve |have |just |first |last )*"
    r"(said|told|asked|mentioned|accused|showed|blamed|suspect)|(remember|recall|what s|whats|what is|what was) my "
    r"(\w+ )?(name|question|theory|accusation)|who am i|who i am)\b"
)
_OF_THEIR_OWN = re.compile(
    rf"\b((where|what|why|when|how|who)\w* (\w+ ){{0,2}}(were|was|did|didn t|didnt|are|have|had|would|d) {_YOU}|"
    rf"(were|are|did|have|had) {_YOU}|your(self|s)?|ur)\b(?! (know|think|reckon|see|seen|hear|heard|notice|sure))"
)
_YOU_DID = re.compile(rf"\b{_YOU} (\w+(?<!notic)ed|were|swore|went|took|came|left|gave|bought|sold|had)\b")
_A_TIME = re.compile(
    r"\b(?:(?:just |soon )?(?:at|by|from|since|after|before|until|about|around) (?:half past |a quarter (?:to|past) )?"
    r"(?:midnight|noon|dawn|dusk|sunrise|sunset|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d[\d:]*)"
    r"(?: o'clock)?(?: (?:until|to) \w+)?|(?:on|last) \w+day|yesterday(?: morning| afternoon| evening)?|"
    r"(?:last|this|every) (?:night|morning|evening|week|month|year)|\w+ (?:day|night|week|month|year)s? ago|"
    r"for \w+ (?:minute|hour|day|week|month|year)s?)\b",
    re.IGNORECASE,
)
_OF_AN_INQUIRY = [
    re.compile(r"\b(did|didn|didnt|was|wasn|were)\b(?!.*\b(ever|always|young|child|born|grow|learn|start|sleep)\b)"),
    re.compile(r"\b(alibi|theory|motive|scene|victim|crime|suspects?|witness\w*|evidence|clues?)\b"),
    re.compile(r"\b(account for|movements|whereabouts|on \w+day)\b|^(who|whom|which of|to whom) (?!(are|r) |s your)"),
    re.compile(r"\b(he|him|his|she|her|anyone|anybody|someone|somebody)\b"),
    re.compile(
        r"\b(last (night|nite)|that (night|day|evening|morning)|yesterday|recently|lately|saw|seen|notice\w*)\b"
    ),
]
_REPORTS = re.compile(r"\b(say|says|said|tell|tells|told|saw|seen|spotted|claims?|swears?|heard|found|according)\b")


def is_a_question(line: str) -> bool:
    return "?" in line or any(_ASKS.match(key_of(part)) for part in re.split(r"[.,;!]", line))


def question_word(line: str) -> str:
    """Of its last sentence. It is empty for a question that takes yes or no."""
    words = key_of(_last_part(line))
    found = re.search(r"\b(who|what time|how long|what|when|where|why|how|which)(?:m|se|s)?\b", words)
    return found[1] if found else ""


def takes_yes_or_no(line: str) -> bool:
    last = key_of((sentences(line) or [""])[-1].rpartition(",")[2])
    return bool(_YES_OR_NO.match(last)) and not re.search(rf"\b({_WH}|or|tell me)\b", last)


def only_follows_up(line: str) -> bool:
    """Whether it asks for more and names no subject, as "why?" does."""
    last = _last_part(line)
    has_no_subject = set(key_of(last).split()) <= STOP_WORDS | _SAYS_NOTHING_NEW
    is_of_the_listener = re.search(rf"\b(are|were|about|and) {_YOU}\b|\b(what|who) did {_YOU} see$", key_of(last))
    return says_go_on(line) or (has_no_subject and is_a_question(last) and not is_of_the_listener)


def says_go_on(line: str) -> bool:
    return bool(_GOES_ON.fullmatch(key_of(_last_part(line))))


def refers_back(line: str) -> bool:
    """Whether it is a short question that leans on what was said before."""
    words = key_of(_last_part(line))
    length = len(words.split())
    return is_a_question(line) and (length <= 4 or (length <= 8 and has_a_pronoun(line)))


def has_a_pronoun(line: str) -> bool:
    return bool(_REFERS_BACK.search(key_of(_last_part(line))))


def doubts(line: str) -> bool:
    return bool(_DOUBTS.search(key_of(line)))


def checks_it(line: str) -> bool:
    """Whether a follow-up only wants to hear that the last answer was meant."""
    return bool(re.search(r"\b(both|whole|entire|all|definitely|really|exactly)\b", key_of(line)))


def is_a_courtesy(line: str) -> bool:
    return not is_a_question(line) and bool(_COURTESY.search(key_of(line)))


def asks_again(line: str) -> bool:
    return bool(_AGAIN.search(key_of(line)))


def accuses_the_listener(line: str) -> bool:
    parts = (key_of(each) for each in re.split(r"[.,;!?]", line))
    return any(_ACCUSES.search(part) and not (_ASKS_WHOM.search(part) and _ASKS.match(part)) for part in parts)


def accuses(line: str, name: str) -> bool:
    name = re.escape(key_of(name))
    did_it = rf"{name} ({_CRIMES}|(is|s|was) {_CULPRIT})"
    is_blamed = rf"(accuse|suspect|blame|money s on) {name}|(it was|it s|its) {name}$"
    return bool(re.search(rf"\b({did_it}|{is_blamed})\b", key_of(line)))


def asks_what_i_said(line: str) -> bool:
    return bool(_RECALLS.search(key_of(line)))


def is_of_their_own_doings(line: str) -> bool:
    """Whether the listener could not plead ignorance."""
    return bool(_OF_THEIR_OWN.search(key_of(_last_part(line))) or _YOU_DID.search(key_of(line)))


def lays_a_deed_on_them(line: str) -> bool:
    return not is_a_question(line) and not is_a_courtesy(line) and bool(_YOU_DID.search(key_of(line)))


def signs_of_an_inquiry(line: str) -> int:
    """How many kinds of word it has that small talk seldom does."""
    return sum(bool(each.search(key_of(line))) for each in _OF_AN_INQUIRY)


def is_personal(line: str) -> bool:
    """Whether it speaks to the listener, and not of things at large."""
    return bool(re.search(rf"\b({_YOU}|your|ur|here)\b", key_of(line)))


def says_what_they_did(line: str) -> bool:
    """Whether it has "you" as the subject of a statement."""
    return bool(
        re.search(rf"(?i)(^|[.,;] |\b(so|think|know|bet|say|and|then) ){_YOU} (?!know|think|see|saw|say|said)", line)
    )


def reports_speech(line: str) -> bool:
    return bool(_REPORTS.search(key_of(line)))


def times_in(text: str, asked_with: str) -> list[str]:
    """Those that would answer a question with this question word."""
    spans = [each for each in _A_TIME.findall(text) if re.match(r"(?i)(for|since|from) ", each)]
    moments = [each for each in _A_TIME.findall(text) if not each.lower().startswith("for ")]
    return spans if asked_with == "how long" else moments if asked_with in ("when", "what time") else []


def introduces_the_speaker(line: str) -> bool:
    return bool(re.search(r"\b([Mm]y name|[Cc]all me|I(['\u2019]m| am) [A-Z]\w+)", line))


def _last_part(line: str) -> str:
    """Without a few words of reaction before it."""
    *before, last = sentences(line) or [""]
    return last if len(" ".join(before).split()) <= 4 else line
