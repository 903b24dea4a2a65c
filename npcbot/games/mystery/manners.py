"""The manners in which a character can speak, each with the words that colour an answer."""

from dataclasses import dataclass
from typing import Literal

from npcbot.models.embeddings import Embedder

MannerName = Literal["plain", "warm", "cheerful", "gruff", "nervous", "cool", "grand", "slow"]
FITS = 0.2
"""The likeness between a persona and a manner's description, below which the character speaks plainly."""


@dataclass(frozen=True)
class Manner:
    description: str
    openings: list[str]
    """Before a fact. None says yes or no."""
    asides: list[str]
    """Before any other answer."""
    denials: list[str]
    giving_way: list[str]


def _manner(description: str, *lines: str) -> Manner:
    return Manner(description, *(each.split(" | ") for each in lines))


MANNERS: dict[MannerName, Manner] = {
    "plain": _manner(
        "",
        "I can tell you this much. | Let me think. | Here is what I know. | Since you ask. | For what it's worth.",
        "Well. | Look. | Hm. | Listen.",
        "That is not true. I did no such thing. | No. You have the wrong person.",
        "All right, you may as well know. | Fine. Here is the truth.",
    ),
    "warm": _manner(
        "warm, kind, friendly, motherly, chatty, gossipy, nosy, gentle",
        "Oh, come closer, dear. | Well, between you and me. | Bless you for asking. | Now, I'm not one to talk. "
        "| Sit down and I'll tell you.",
        "Oh, my dear. | Bless you. | Goodness. | Now, now.",
        "Me? What a wicked thing to say. I never did! | I did not, and I'm hurt that you'd think it.",
        "Oh dear, I knew it would come out. | I can't keep it from you, can I?",
    ),
    "cheerful": _manner(
        "cheerful, loud, cheeky, jolly, joking, lively, brash, boisterous",
        "Ha, you'll like this! | Now there's a tale! | Get this! | Ooh, listen to this! | Thought you'd never ask!",
        "Ha! | Well, well! | Oh, come on! | Hey now!",
        "Me? That's a good one. No, I did not! | Nice try, but it wasn't me!",
        "All right, all right, you've got me! | Ah. No fooling you, is there?",
    ),
    "gruff": _manner(
        "gruff, blunt, angry, hot-tempered, rude, surly, grumpy, impatient",
        "I'll say it once. | Listen, then. | If it gets rid of you. | Make of this what you like. | Hmph. Here it is.",
        "Bah. | Hmph. | Look, you. | Oh, for pity's sake.",
        "I did not! Say that again and see what you get. | That's a lie. It wasn't me.",
        "Blast it. Have it, then. | Fine! If you must have it.",
    ),
    "nervous": _manner(
        "nervous, jumpy, timid, shy, anxious, frightened, eager to please, fidgety",
        "Oh! Um, let me see. | I hope this helps. | I'm not in trouble, am I? | I'll tell it as best I can. "
        "| Oh, um, right.",
        "Oh! | Um. | Oh dear, oh dear. | S-sorry.",
        "No! No, it wasn't me, I swear it! | I didn't! Please, you have to believe me!",
        "Oh no. All right, I'll tell you! | I meant to say, honest I did.",
    ),
    "cool": _manner(
        "cool, exact, precise, stern, cold, dry, curt, clinical, sharp, severe",
        "I will be brief. | Note this down. | The facts are these. | Attend, please. | To be exact.",
        "Hm. | Let us be clear. | I see. | Really.",
        "No. I did not, and you cannot show that I did. | That is false. I had no part in it.",
        "Very well. I see that you will find out. | I had hoped not to say this.",
    ),
    "grand": _manner(
        "smooth, vain, pompous, grand, haughty, proud, charming, theatrical, snobbish",
        "Allow me to enlighten you. | You do well to ask me. | Permit me. | I am delighted to oblige. "
        "| Ah, a pertinent question.",
        "My dear detective. | Dear me. | Really, now. | Alas.",
        "What an outrageous suggestion. I did no such thing. | I? Certainly not. You forget yourself.",
        "How tiresome. Very well. | I see that I must be candid.",
    ),
    "slow": _manner(
        "slow, old, sleepy, vague, deaf, dreamy, forgetful, rambling, weary",
        "Eh? Oh, that. | Now, let me see. | Give me a moment. | Ah. It's coming back to me. | All in good time.",
        "Eh? | Ah, well. | Hmm, now. | Well, now.",
        "Me? No, no. I never did. | No. You've got that wrong, you have.",
        "Ah. Thought you'd get round to that. | Well. No use hiding it, I suppose.",
    ),
}


def manner_of(persona: str, embedder: Embedder) -> MannerName:
    """By the words after the first full stop, if there are any, since those before it give the character's trade."""
    traits = persona.partition(". ")[2] or persona
    described = [name for name, each in MANNERS.items() if each.description]
    vectors = embedder.of_content([traits, *(MANNERS[name].description for name in described)])
    likeness = vectors[1:] @ vectors[0]
    return described[int(likeness.argmax())] if traits and likeness.max() >= FITS else "plain"
