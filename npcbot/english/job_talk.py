"""What is said to any keeper of a post: yes and no to an offer, and talk of quests or of the post itself."""

import re

from npcbot.english.shopping import YOU, has, words_of

_AGREES = re.compile(
    r"^(?:(?:ok|okay|okey|oki|k|kk|alright|all right|aight|ight|fine|yes|yeah|yep|yup|ya|yea|aye|sure|bet|well|"
    r"very well|great|cool|sweet|nice|awesome|perfect|right|then|oh)\b ?)*"
    r"(?:$|(?:its a |thats a |we have a |you have a |youve got a |you got a )?deal\b|sold\b|done\b|agreed|"
    r"accept|i accept|(?:sounds|thats|seems) (?:good|fair|fine|great|fun|ok|easy)|fair enough|ill (?:take|buy|have|do|"
    r"help) (?:it|them|that|those|you)|ill help|i will\b|i can do|im (?:in|on it|up for|your)|count me in|lets (?:do|"
    r"go)|why not|of course|gladly|go on|happy to|id (?:love|be (?:glad|happy)) to|sign me up|on it|you got it|"
    r"absolutely|definitely|no problem|will do|how (?:do|can|should) i pay|please$|pls$|thanks$|works for me|"
    r"that works|leave it to me|consider it done|im (?:down|game|ready)|(?:you can )?count on me|sounds like a plan|"
    r"challenge accepted|i (?:shall|can help|want to (?:do it|help)|gotchu|got (?:you|u|this))|ill (?:try|give it a))"
)
_PLEDGES = re.compile(r"\b(?:count (?:on me|me in)|sign me up|ill (?:do it|take it|help)|i accept|leave it to me)\b")
_OPENS_WITH_YES = re.compile(r"^(?:o?k+(?:ay|ie|ey)?|ye+(?:s+|a+h?|p)?|yup|sure|alright|aight|fine|bet|si|ja|oui)\b")
_DOUBTS = r"\?|\b(if|but|not|don.?t|can.?t|won.?t|maybe|later|bye|wh?at|how|where|why)\b"
_VOLUNTEERS = re.compile(r"^(?:yes|yeah|yep|sure)\b|\b(?:i|im|ill|id|me)\b")
_REFUSES = re.compile(
    r"^(?:(?:oh|ah|hmm|um|well|actually|sorry|ok) )*(?:no+|nope|nah|naw|never ?mind|nvm|forget (?:it|that)|cancel|"
    r"stop|not (?:now|today|interested|right now|really)|maybe later|ill pass|pass$|no deal|changed my mind|"
    r"i changed my mind|leave it$|id rather not|i dont want (?:it|them|to|that)|another time)\b(?! (?:problem|worries|"
    r"\$))"
)
_OF_QUESTS = re.compile(
    r"\b(?:quests?|tasks?|errands?|missions?|chores?|favou?rs?|rewards?|prize|assignments?|objectives?|bount(?:y|ies)|"
    r"(?:any|some|a|got|have|need|for|another|more|the|what) (?:odd )?(?:work|jobs?)|(?:i|me|to) (?:\w+ )?help|"
    r"(?:need|use) (?:\w+ ){0,2}(?:help|hand|anything|something|doing|done)|lend a hand|be of (?:use|service)|"
    r"(?:anything|something) (?:\w+ ){0,3}(?:to do|do for|done|doing)|make myself useful|"
    r"(?:what|where) (?:\w+ ){0,3}(?:i|me) (?:\w+ ){0,3}(?:do|go|bring|get|fetch|find|doing|stand)|"
    rf"what (?:\w+ ){{1,3}}{YOU} (?:need|want|needed|"
    r"wanted|ask)|whats? (?:is )?(?:next|now|left)|now what|next step|remind me|how (?:far|am i doing)|progress|(?:im|"
    r"i am|all) (?:done|finished)|i (?:\w+ )?(?:did|finished|completed|done) (?:it|that|everything|all)|hint|im stuck|"
    r"password|passphrase|(?:the|magic|secret) (?:word|answer)|what kind of help|skip|"
    r"helpers?|apprentice|assistant|hiring|hire me|(?:short|under) ?(?:handed|staffed)|"
    r"(?:anything|something) i (?:can|could) do|sup+osed to|meant to|"
    r"(?:i|ive) (?:forgot|forgotten|forget)|clue|im lost|put me to work|keep me busy|adventure)\b"
)
_GUESSES = re.compile(r"^(?:is it|its|it is|maybe|it says|the sign says|i think|how about|my guess)\b")
_OF_ITS_JOB = re.compile(
    rf"^(?:help|what (?:can|do) {YOU} do(?: (?:here|for me))?|how does (?:this|it) work|whats your job|commands)$"
)
_MOVES_THE_POST = re.compile(r"\b(?:this is|make this|here is) your (?:new )?post\b|\byour (?:new )?post is here\b")
_PROMISES = re.compile(
    r"\d|\$|\b(?:free|on the house|discount|prices?|costs?|cheap\w*|rewards?|yours|take (?:it|them|this|one|some|"
    r"your)|help yourself|have (?:it|one|some|this)|here(?:s| is| are| you)|deal|paid|pay|owe|correct|thats (?:it|"
    r"right)|complete\w*)\b"
)


def agrees(line: str) -> bool:
    """At its start, in its last clause, or by a pledge anywhere in it."""
    if has(_PLEDGES, line) and not re.search(_DOUBTS, line.lower()):
        return True
    last = re.split("[,.;!]", line.rstrip(",.;! "))[-1]
    return any(words_of(part) and has(_AGREES, part) for part in (line, *([] if "?" in last else [last])))


def begins_with_yes(line: str) -> bool:
    """And neither asks nor takes it back."""
    return has(_OPENS_WITH_YES, line) and not re.search(_DOUBTS, line.lower())


def volunteers(line: str) -> bool:
    """A yes that says more than that the speaker has heard."""
    return agrees(line) and has(_VOLUNTEERS, line)


def refuses(line: str) -> bool:
    return has(_REFUSES, line)


def is_of_quests(line: str) -> bool:
    return has(_OF_QUESTS, line)


def guesses(line: str) -> bool:
    return has(_GUESSES, line)


def asks_what_it_is_for(line: str) -> bool:
    return has(_OF_ITS_JOB, line)


def moves_the_post(line: str) -> bool:
    return has(_MOVES_THE_POST, line)


def promises(sentence: str) -> bool:
    """Whether a trader's own sentence speaks of prices, payment or a reward."""
    return bool(_PROMISES.search(re.sub("['\u2019]", "", sentence.lower())))
