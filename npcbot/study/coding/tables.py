"""The rows of the export's `labels` and `agreement` tables."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import combinations

from npcbot.journal.store import Event
from npcbot.machine.notices import notice
from npcbot.study.coding.agreement import agreement_of
from npcbot.study.coding.labels import Coder, changes_in, coder_named
from npcbot.study.participants import Participant
from npcbot.study.tables import Row

_BETWEEN = ("people", "person_and_model", "models")


def label_rows(copies: Sequence[Participant], turns: Sequence[Row], coders: dict[Coder, Coder]) -> Iterator[Row]:
    """`copies` are one participant in several journals. `coders` gathers each name as it was first spelt."""
    histories: dict[tuple[int, Coder], list[list[Event]]] = {}
    for copy in copies:
        for (coder, number), changes in changes_in(copy).items():
            # A sitting that went on in both copies has different turns under the same counts.
            if number <= len(turns) and turns[number - 1]["at"] == changes[-1].data["said_at"]:
                histories.setdefault((number, coders.setdefault(coder, coder)), []).append(changes)
            elif changes[-1].data["category"]:
                notice(f"{coder.name} labelled a turn of {copy.label} that the fullest journal lacks. It is left out.")
    for number, coder in sorted(histories, key=lambda each: (each[0], each[1].key)):
        turn = turns[number - 1]
        last = _last_change(histories[number, coder], f"{coder.name} labelled {turn['turn_id']}")
        if last.data["category"]:
            yield {
                **{key: turn[key] for key in ("turn_id", "participant_id", "task_id", "condition", "task")},
                **{key: last.data[key] for key in ("category", "definition")},
                "coder": coder.name,
                "made_by": "model" if coder.model else "person",
                "model": coder.model,
                "at": last.at,
            }


def _last_change(histories: Sequence[Sequence[Event]], what: str) -> Event:
    """A change that another copy has since replaced never wins, whatever the two computers' clocks say."""
    replaced = {(each.run, each.at, each.data["category"]) for changes in histories for each in changes[:-1]}
    ends = [changes[-1] for changes in histories]
    standing = [each for each in ends if (each.run, each.at, each.data["category"]) not in replaced] or ends
    if len({each.data["category"] for each in standing}) > 1:
        notice(f"{what} differently in two journals, and the later is kept. Two coders need two names.")
    return max(standing, key=lambda each: each.at)


def agreement_rows(labels: Sequence[Row]) -> Iterator[Row]:
    studies: dict[str, dict[Coder, dict[str, str]]] = {}
    for row in labels:
        coders = studies.setdefault(row["participant_id"].partition("/")[0], {})
        coders.setdefault(coder_named(row["coder"], row["model"]), {})[row["turn_id"]] = row["category"]
    for protocol, coders in studies.items():
        for first, second in combinations(sorted(coders, key=lambda each: (bool(each.model), each.key)), 2):
            pairs = [(label, coders[second][turn]) for turn, label in coders[first].items() if turn in coders[second]]
            who = {
                "protocol": protocol,
                "between": _BETWEEN[bool(first.model) + bool(second.model)],
                "first_coder": first.name,
                "first_model": first.model,
                "second_coder": second.name,
                "second_model": second.model,
            }
            yield {**who, "category": None, **asdict(agreement_of(pairs))}
            for category in sorted({label for pair in pairs for label in pair}):
                is_it = [(one == category, other == category) for one, other in pairs]
                yield {**who, "category": category, **asdict(agreement_of(is_it))}
