"""The rows that a participant gives to the export's tables."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any

from npcbot.journal.store import Event
from npcbot.study.participants import Participant
from npcbot.study.surveys.recorded import surveys_of
from npcbot.study.surveys.records import ANSWER, NOT_SHOWN
from npcbot.study.surveys.rows import survey_rows

Row = dict[str, Any]
Tables = dict[str, list[Row]]

TERMINAL_NAME = "Participant"
SHORT_NAME = 5
_NOT_EVENTS = (ANSWER, NOT_SHOWN, "said", "run", "told")


def _as_it_may_stand(name: str) -> str:
    """Ada_99 is "ada 99" in a place's name. A short name is sought only as a word, or Ann is in "cannot"."""
    pattern = "[ _]*".join(re.findall("[A-Za-z]+|[0-9]+", name) or [name])
    return pattern if len(name) > SHORT_NAME else f"(?<![a-z]){pattern}(?![a-z])"


def redactor(names: Collection[str], label: str) -> Callable[[Any], Any]:
    """Puts the label in place of the participant's Minecraft names, in all the text of a value."""
    names = sorted(set(names) - {TERMINAL_NAME}, key=len, reverse=True)
    pattern = re.compile("|".join(map(_as_it_may_stand, names)) or "(?!)", re.IGNORECASE)

    def redact(value: Any) -> Any:
        if isinstance(value, dict):
            ours = "name" if "args" in value else "role"  # a call's function, and a message's part
            return {key: each if key == ours else redact(each) for key, each in value.items()}
        if isinstance(value, list):
            return [redact(each) for each in value]
        return pattern.sub(label, value) if isinstance(value, str) else value

    return redact


class Rows:
    def __init__(self, participant: Participant, participant_id: str) -> None:
        self._of, self._id, self._redact = participant, participant_id, redactor(participant.names, participant.label)
        self._who = {"participant_id": participant_id}

    def tables(self) -> Tables:
        tables: Tables = defaultdict(list)
        enrolment = self._of.enrolment
        tables["participants"].append(
            {
                **self._who,
                **{key: enrolment[key] for key in ("protocol", "label", "place")},
                "conditions": " ".join(enrolment["order"]),
                "status": self._of.status,
                "consented_at": self._of.events[0].at,
                "sittings": len(self._of.names),
            }
        )
        self._add_turns(tables)
        tables["tasks"], tables["events"] = list(self._tasks(tables["turns"])), list(self._events())
        self._add_answers(tables)
        runs = (each for each in self._of.events if each.data["event"] == "run")
        tables["runs"] = [
            {"run_id": self._run_id(each), **self._who, "at": each.at, **each.data["run"]} for each in runs
        ]
        return tables

    def _task_id(self, data: Row) -> str | None:
        return f"{self._id}/{data['condition']}/{data['task']}" if data.get("task") else None

    def _run_id(self, event: Event) -> str:
        return f"{self._id}/{event.data['condition']}/{event.run[:8]}"

    def _add_turns(self, tables: Tables) -> None:
        ended: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for event in self._of.journal.events("turn"):
            ended[event.run, event.data["said"]].append(event.data)
        for number, event in enumerate((each for each in self._of.events if each.data["event"] == "said"), 1):
            heard, waiting = event.data, ended[event.run, event.data["text"]]
            turn = waiting.pop(0) if waiting else {"said": heard["text"], "outcome": "unfinished", "calls": []}
            ids = {"turn_id": f"{self._id}/{number}", **self._who}
            text = self._redact(
                {key: turn.get(key) for key in ("said", "code", "error", "calls", "chat", "replies", "requests")}
            )
            failure = (
                "invented_function"
                if turn.get("invented")
                else "false_claim"
                if turn.get("claims")
                else turn["outcome"]
            )
            tables["turns"].append(
                {
                    **turn,
                    **text,
                    **ids,
                    **{key: heard[key] for key in ("condition", "task", "attempt", "seconds")},
                    "task_id": self._task_id(heard),
                    "at": event.at,
                    "calls": json.dumps(text["calls"], ensure_ascii=False),
                    "failure": None if failure == "done" else failure,
                    "context_reset": int(turn.get("context_reset", False)),
                }
            )
            said = zip(text["chat"] or (), turn.get("chat_by", ()), strict=True)
            tables["lines"] += [
                {**ids, "position": n, "text": line, "author": by} for n, (line, by) in enumerate(said, 1)
            ]
            requests = zip(text["requests"] or (), text["replies"] or (), strict=True)
            tables["prompts"] += [
                {**ids, "run_id": self._run_id(event), **each, "reply": reply} for each, reply in requests
            ]

    def _tasks(self, turns: list[Row]) -> Iterator[Row]:
        starts = {each["step"]: each for each in self._of.of("started")}
        for position, (step, start) in enumerate(starts.items(), 1):
            attempts = [self._of.attempt(step, number + 1) for number in range(start["attempt"])]
            events, seconds = attempts[-1]
            ending = next(
                (each for each in events if each["event"] == "ended" and each["outcome"] != "restarted"), None
            )
            own = [turn for turn in turns if turn["task_id"] == self._task_id(start)]
            yield {
                "task_id": self._task_id(start),
                **self._who,
                **{key: start[key] for key in ("condition", "task", "goals")},
                "position": position,
                "outcome": ending["outcome"] if ending else "unfinished",
                "success": int(ending["outcome"] == "success") if ending else None,
                "seconds": seconds,
                "total_seconds": round(sum(each for _, each in attempts), 2),
                "attempts": len(attempts),
                "goals_reached": sum(each["event"] == "goal" for each in events),
                "hints": sum(each["step"] == step for each in self._of.of("hint")),
                "turns": len(own),
                "context_resets": sum(turn["context_reset"] for turn in own),
            }

    def _add_answers(self, tables: Tables) -> None:
        """A survey is scored by the protocol as it was when its last question was put."""
        askings: dict[tuple[Any, ...], list[Row]] = defaultdict(list)
        runs: dict[tuple[Any, ...], Row | None] = {}
        has_several, run = len(self._of.enrolment["order"]) > 1, None
        for data in self._of.of("run", ANSWER, NOT_SHOWN):
            if data["event"] == "run":
                run = data["run"]
                continue
            condition = None if data["about"] == "study" and has_several else data["condition"]
            about = {**self._who, "task_id": self._task_id(data), "condition": condition, "survey": data["survey"]}
            # With one condition, a survey after the condition and after the study has the same columns both times.
            key = (data["about"], *about.items())
            askings[key].append(data)
            runs[key] = run
        for key, events in askings.items():
            about, run = dict(key[1:]), runs[key]
            survey = next((each for each in surveys_of(run) if each.id == about["survey"]), None) if run else None
            for name, rows in survey_rows(about, events, survey, self._redact).items():
                tables[name] += rows

    def _events(self) -> Iterator[Row]:
        begun = {each["step"] for each in self._of.of("started")}
        for event in self._of.events:
            if (data := event.data)["event"] not in _NOT_EVENTS:
                yield {
                    **self._who,
                    "task_id": self._task_id(data) if data.get("step") in begun else None,
                    "at": event.at,
                    **{key: data.get(key) for key in ("seconds", "event", "by")},
                    "detail": self._redact(data.get("text")) or data.get("id") or data.get("outcome"),
                }
