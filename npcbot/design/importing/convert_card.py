"""Turns a character card into a seed that extends the default one. Nothing in the card becomes code."""

import math
import re
import unicodedata
from collections.abc import Iterator

import yaml

from game_api.knowledge.amounts import amount, listed
from game_api.player_memory import key_of
from npcbot.companion.seed.file_format import LOGIN_NAME
from npcbot.companion.seed.prompt import BYTES_A_TOKEN
from npcbot.companion.seed.seed import Seed
from npcbot.design.importing.card_file import Card, Entry
from npcbot.design.importing.card_text import CardText, cut
from npcbot.design.importing.imported import Imported
from npcbot.english.sentences import with_a_full_stop
from npcbot.minecraft.chat_text import LONGEST_LINE, clean

BASE = "robin"
# In bytes. All of these are in every prompt, beside the base's examples of orders.
LONGEST_PERSONA, LONGEST_PERSONALITY, LONGEST_FACT, MOST_LORE, MOST_TALK = 1000, 400, 400, 1600, 1600
LONGEST_NAME = 60
IN_DESCRIPTIONS, IN_SPEECH = "the player", "friend"


def convert_card(card: Card, base: Seed, file_name: str) -> Imported:
    """`file_name` names the character if nothing in its own name can be a login."""
    name = clean(card.nickname or card.name)[:LONGEST_NAME]
    login = _login_for(name) or _login_for(file_name) or "Stranger"
    seed = _Draft(card, CardText(name or login))
    persona = seed.persona(f"{login} is also called {name}." if name and login != name else "")
    if login != name:
        seed.notes.insert(0, f"Named it {login}, since a Minecraft name is 3 to 16 letters, digits or underscores.")
    lore, greeting, examples = seed.lore(), seed.greeting(), seed.examples(base)
    if card.system_prompt.strip() or card.post_history_instructions.strip():
        seed.notes.append("Left out the card's instructions to the model.")

    own_tokens = len("".join([persona, *lore, *examples, *examples.values()]).encode()) / BYTES_A_TOKEN
    budget = min(base.budget + math.ceil(own_tokens), base.context_tokens * 3 // 4)
    lines = [f"extends: {BASE}", f"name: {_quoted(login)}", f"persona: {_quoted(persona)}"]
    lines += ["lore:", *(f"  - {_quoted(fact)}" for fact in lore)] if lore else []
    # In a greeting, braces would mark a place to be filled in.
    lines += [f"greeting: {_quoted(greeting.replace('{', '{{').replace('}', '}}'))}"] if greeting else []
    lines += [f"seed_tokens: {budget}", *(["examples:"] if examples else [])]
    for player, says in examples.items():
        lines += [f"  - player: {_quoted(player)}", f"    says: {_quoted(says)}"]
    summary = f"{login}, with {amount(len(lore), 'piece')} of lore and {amount(len(examples), 'example')}"
    return Imported("seed", "\n".join(lines) + "\n", summary, seed.notes)


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _login_for(name: str) -> str | None:
    """The whole name if it fits, or else its first real word, which is what players will call it."""
    unaccented = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    words = re.findall(r"\w+", re.sub("['\u2019]", "", unaccented), re.ASCII)
    firsts = [word[:16] for word in words if word.lower() != "the"]
    candidates = ["_".join(words), *firsts, *(word.ljust(3, "_") for word in firsts)]
    return next((each for each in candidates if LOGIN_NAME.fullmatch(each)), None)


class _Draft:
    """Each part of the seed, with a note of all that had to be cut."""

    def __init__(self, card: Card, text: CardText) -> None:
        self._card, self._text = card, text
        self.notes: list[str] = []

    def _fitted(self, what: str, text: str, most_bytes: int) -> str:
        if (fitted := cut(text, most_bytes)) != text:
            self.notes.append(f"Cut the {what} to its first {len(fitted)} characters.")
        return fitted

    def _described(self, text: str) -> str:
        return with_a_full_stop(self._text.plain(text, IN_DESCRIPTIONS))

    def persona(self, opening: str) -> str:
        personality = self._fitted("personality", self._described(self._card.personality), LONGEST_PERSONALITY)
        room = LONGEST_PERSONA - len(personality.encode())
        description = self._fitted("description", self._described(self._card.description), room)
        # Plain once more, since brackets at the end of one part and the start of the next now stand in a row.
        return self._text.plain(" ".join([opening, description, personality]), IN_DESCRIPTIONS)

    def lore(self) -> list[str]:
        """The scenario, then the entries that the card always has in its prompt, then the others."""
        entries = [each for each in self._card.character_book.entries if each.enabled and not each.disable]
        scenario = self._fitted("scenario", self._described(self._card.scenario), LONGEST_FACT)
        lore = [scenario] if scenario else []
        shortened = left_out = 0
        for entry in sorted(entries, key=lambda each: not each.constant):
            room = min(LONGEST_FACT, MOST_LORE - len("".join(lore).encode()))
            if room < LONGEST_FACT / 4:
                left_out += 1
            elif fact := self._fact(entry):
                lore.append(cut(fact, room))
                shortened += 0 if lore[-1] == fact else 1
        if shortened:
            self.notes.append(f"Cut {amount(shortened, 'entry')} of the character book short.")
        if left_out:
            self.notes.append(f"Left out {amount(left_out, 'entry')} of the character book, for lack of room.")
        return lore

    def _fact(self, entry: Entry) -> str:
        """Lore is found by its own words, so an entry that never names its subject gets its first key."""
        fact = self._described(re.sub(r"(?m)^@@.*", "", entry.content))
        keys = [key for each in entry.keys[:20] if (key := self._text.plain(each[:LONGEST_NAME], IN_DESCRIPTIONS))]
        is_named = not fact or not keys or any(key.lower() in fact.lower() for key in keys)
        return fact if is_named else f"{keys[0]}: {fact}"

    def greeting(self) -> str:
        greetings = [each for each in (self._card.first_mes, *self._card.alternate_greetings) if each.strip()]
        if len(greetings) > 1:
            self.notes.append(f"Left out {amount(len(greetings) - 1, 'other greeting')}.")
        return self._fitted("greeting", self._text.plain(greetings[0], IN_SPEECH), LONGEST_LINE) if greetings else ""

    def examples(self, base: Seed) -> dict[str, str]:
        # An example for "follow me" would take the place of the base's, and the character would then only talk.
        orders = {key_of(line) for each in base.examples if not each.says for line in each.wordings}
        examples: dict[str, str] = {}
        lost: dict[str, int] = {}
        shortened = 0
        for asked, answer in self._exchanges():
            player, says = cut(asked, LONGEST_LINE), cut(answer, LONGEST_LINE)
            faults = {
                "with no line from the player": not key_of(player),
                "for a line that is an order in the game": key_of(player) in orders,
                "for a line that was answered already": key_of(player) in map(key_of, examples),
                "for lack of room": len("".join([*examples, *examples.values(), player, says]).encode()) > MOST_TALK,
            }
            if why := next((why for why, holds in faults.items() if holds), None):
                lost[why] = lost.get(why, 0) + 1
            else:
                examples[player] = says
                shortened += 0 if (player, says) == (asked, answer) else 1
        if shortened:
            self.notes.append(f"Cut {amount(shortened, 'example')} to the length of a line of chat.")
        if lost:
            self.notes.append(f"Left out examples: {listed(f'{count} {why}' for why, count in lost.items())}.")
        elif not examples and self._card.mes_example.strip():
            self.notes.append("Left out the example talk, since no line of it begins with {{char}}:.")
        if not examples:
            self.notes.append(f"It has no example talk, so its small talk is {base.name}'s until you add some.")
        return examples

    def _exchanges(self) -> Iterator[tuple[str, str]]:
        names = [self._card.name[:LONGEST_NAME], self._text.name]
        for asked, answer in self._text.exchanges(self._card.mes_example, names):
            if says := self._text.plain(answer, IN_SPEECH):
                yield self._text.plain(asked, IN_SPEECH), says
