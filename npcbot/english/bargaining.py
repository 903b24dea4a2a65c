"""What one player does with a line when dealing with another: offers a trade, claims their half, or asks for a vote."""

import re

from game_api.player_memory import key_of
from npcbot.english.interview import is_a_question

_YOU = r"(you|u|ya)"
_OFFERS = re.compile(
    rf"\b((trade|swap|exchange) (\w+ ){{0,2}}(info\w*|secrets?|notes|news|what|{_YOU})|"
    rf"(i ll|ill|wanna|want to|let s|lets|shall we) "
    rf"(trade|swap)|in (return|exchange)|i tell {_YOU} .* {_YOU} tell me|"
    rf"(a |one )?secret for (a |one )?secret|"
    rf"if i (tell|give|share|show)\b.* {_YOU} (\w+ )?(tell|give|share)|"
    rf"(i ll|ill|i will|i) (tell|share|say|show)\b.* if {_YOU}|"
    rf"(tell|give) me\b.* and (i ll|ill|i will) (tell|give|share))\b"
)
_CLAIMS = re.compile(
    rf"\b(your (turn|go|half|side of)|ur turn|now {_YOU}$|{_YOU} (go )?first|{_YOU} (owe me|promised)|pay up|"
    rf"deal s a deal|we had a deal|what (have|do) {_YOU} (got|have)( for me)?$)"
)
_OF_THE_VOTE = re.compile(
    rf"\b((how|what|who|which( \w+)?) (are|r|will|do|would|did) {_YOU} (\w+ ){{0,3}}(vot(e|ing)|leaning|pick|choose)|"
    rf"(ur|your) (vote|pick|choice)( going)?$|(what s|whats|what is|where s|wheres) (ur|your) vote|"
    rf"(are|r) {_YOU} (\w+ )?(with (me|us)|voting)|(which|whose) side)\b"
)
_SUSPECTS = re.compile(
    rf"\b(i (think|bet|reckon|know)|admit) ({_YOU} (re |are |ve |have )?|youre |ur )"
    r"(\w+ing|\w+ed|been|took|stole|did|were|set|hid|broke|in league|behind|the one)\b(?<!thinking)(?<!need)|"
    rf"\b((don t|dont) lie|stop lying|(i|we) (saw|caught|heard) {_YOU} \w+)\b"
)
_URGES = re.compile(
    rf"\b(please|pls|({_YOU}|we) (really )?(should|must|need to|have to|ought to)|i (need|want|beg) {_YOU} to)\b|"
    r"^(just )?(vote|open|give|back|join|stop|drop|let s|lets|side|switch|change|come|help|sell|keep|support)\b"
)
_PRIES = re.compile(
    rf"\bwhat (did|has|was) (?!i |{_YOU} )\w+ (just |been )?"
    rf"(whisper\w*( to {_YOU})?|(tell|telling|told|say to) {_YOU})$"
)
_REFUSES = re.compile(r"^(no|nope|nah|never|not interested|forget it|go away)\b( \w+){0,2}$")


def offers_a_trade(line: str) -> bool:
    return bool(_OFFERS.search(key_of(line)))


def claims_their_half(line: str) -> bool:
    return bool(_CLAIMS.search(key_of(line)))


def asks_for_their_vote(line: str) -> bool:
    return bool(re.search(rf"^(so |and )?(will|would|can|could) {_YOU} (\w+ )?(vote|back|support)\b", key_of(line)))


def pries(line: str) -> bool:
    """Whether it asks what the listener and another have whispered."""
    return bool(_PRIES.search(key_of(line)))


def pleads(line: str) -> bool:
    """Whether it urges the listener to do something."""
    return not is_a_question(line) and any(_URGES.search(key_of(each)) for each in re.split(r"[.!;]", line))


def is_against(line: str) -> bool:
    against = r"\b(not|no|t|dont|cant|never|against|give up|drop|forget|abandon|leave|stop|off|instead|change|switch)\b"
    return bool(re.search(against, key_of(line)))


def suspects_them(line: str) -> bool:
    return bool(_SUSPECTS.search(key_of(line)))


def asks_how_they_vote(line: str) -> bool:
    return bool(_OF_THE_VOTE.search(key_of(line)))


def refuses(line: str) -> bool:
    return bool(_REFUSES.search(key_of(line)))
