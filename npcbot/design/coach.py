"""`coach`: turns a journal's turn that went wrong into an example or a case."""

import itertools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game_api.parameters import Vocabulary
from npcbot.companion.hearing import without_name
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.seed.loading import load_seed
from npcbot.content import lookup
from npcbot.content.appending import Entry, append_entry
from npcbot.design.bad_turns import BadTurn, bad_turns, intrigue_replies
from npcbot.design.cases import load_cases
from npcbot.games.intrigue.loading import load_intrigue
from npcbot.games.intrigue.model_player import REPLY
from npcbot.games.intrigue.setup import intrigue_at, own_copy
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.machine.problem import Problem
from npcbot.session.loading import game_at, seed_named, vocabulary

Guard = Callable[[Path], None]
"""Is given the file that would be written, and raises Problem if it may not be."""


def _anywhere(path: Path) -> None:
    pass


def recent_bad_turns(most: int, of_intrigues: bool = False) -> list[BadTurn]:
    with store.opened(folders.journal_file()) as journal:
        return list(itertools.islice((intrigue_replies if of_intrigues else bad_turns)(journal), most))


def coach(
    number: int, code: str | None, says: str | None, as_case: bool, prompt: str | None, guard: Guard = _anywhere
) -> Path:
    """Returns the file that was added to. By default the seed is the one that took the turn."""
    if (code is None) == (says is None):
        raise Problem("Give the right answer with either --code or --says.")
    with store.opened(folders.journal_file()) as journal:
        turn = journal.event(number)
        if turn and turn.kind == REPLY:
            if says is None or as_case:
                raise Problem("An intrigue's AI only talks, so give its right answer with --says, and no --case.")
            path = _add_to_corpus(turn.data, says, guard)
            journal.record("coached", {"turn": number, "file": str(path), "says": says}, turn.player)
            return path
        if turn is None or turn.kind != "turn":
            raise Problem(f"The journal has no turn {number}. `coach` by itself lists the turns that went wrong.")
        starts = (each.data for each in journal.latest("prompt") if each.run == turn.run)
        used = next((each.get("file") for each in starts if each["version"] == turn.data["prompt_version"]), None)
        original = lookup.find(prompt or used or "robin", "prompts")
        answer = {"code": code.strip()} if code is not None else {"says": says or ""}
        path = _add_answer(original, _line_of(turn.data), answer, as_case, guard)
        journal.record("coached", {"turn": number, "file": str(path), **answer}, turn.player)
    return path


def coach_a_line(seed: Path, said: str, was: str, answer: Mapping[str, str], as_case: bool, guard: Guard) -> Path:
    """For a line that was only tried, and gave `was`. `answer` has `code` or `says`."""
    path = _add_answer(seed, said, answer, as_case, guard)
    with store.opened(folders.journal_file()) as journal:
        journal.record("coached", {"turn": None, "file": str(path), "said": said, "was": was, **answer})
    return path


def examples_added_to(seed: Path) -> list[dict[str, str]]:
    """Since the seed was last scored. Each has the line that was `said`, what that gave, and what was `wanted`."""
    added = []
    with store.opened(folders.journal_file()) as journal:
        last = next((event.id for event in journal.latest("eval") if event.data["seed"] == str(seed.resolve())), 0)
        for note in (event.data for event in journal.events("coached") if event.id > last):
            turn = journal.event(note["turn"]) if note["turn"] else None
            wrong = {"said": _line_of(turn.data), "was": turn.data.get("code", "")} if turn else note
            if Path(note["file"]).resolve() == seed.resolve() and "said" in wrong:
                added.append({"said": wrong["said"], "was": wrong["was"], "wanted": note.get("code") or note["says"]})
    return added


def _line_of(turn: Mapping[str, Any]) -> str:
    return without_name(turn["said"], turn["npc"]) or str(turn["said"])


def _add_answer(seed: Path, said: str, answer: Mapping[str, str], as_case: bool, guard: Guard) -> Path:
    if "code" in answer and not as_case:
        try:
            check(answer["code"], Vocabulary(game_at().names), seed_named(str(seed)).abilities)
        except Rejected as rejected:
            raise Problem(f"Nothing was added. {rejected}") from None
    own = _own(seed)
    guard(lookup.cases_beside(own) if as_case else own)
    return _add_case(own, said, answer) if as_case else _add_example(own, said, answer)


def _add_to_corpus(reply: Mapping[str, Any], says: str, guard: Guard) -> Path:
    """An answer that was given in a later act may tell that act's secrets, so it counts only from then."""
    guard(story := own_copy(intrigue_at(reply["story"]).path))
    entry = {"player": reply["said"], "says": says, **({"from_act": reply["act"]} if reply["act"] != "1" else {})}
    place = ["ai", "listeners", reply["listener"], "examples"]
    append_entry(story, place, entry, lambda draft: load_intrigue(draft, as_if=story))
    return story


def _own(seed: Path) -> Path:
    """A shipped seed is left as it is. The user's own of the same name extends it, and is used in its place."""
    if not lookup.is_shipped(seed):
        return seed
    own = folders.home() / "prompts" / seed.name
    if not own.exists():
        own.parent.mkdir(parents=True, exist_ok=True)
        own.write_text(f"# What coaching has added to the shipped {seed.stem}.\nextends: {seed.stem}\n", "utf-8")
    return own


def _add_example(seed: Path, said: str, answer: Entry) -> Path:
    append_entry(
        seed, ["examples"], {"player": said, **answer}, lambda draft: load_seed(draft, game_at().names, as_if=seed)
    )
    return seed


def _add_case(seed: Path, said: str, answer: Entry) -> Path:
    path = lookup.cases_beside(seed)
    expected = {"calls": answer["code"]} if "code" in answer else answer
    is_new = not path.exists()
    path.touch()
    try:
        entry = {"kind": "coached", "player": said, **expected}
        append_entry(path, ["cases"], entry, lambda draft: load_cases(draft, seed_named(str(seed)), vocabulary()))
    except Problem:
        if is_new:
            path.unlink()
        raise
    return path
