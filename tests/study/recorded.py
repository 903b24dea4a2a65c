"""Writes participants into a journal as a sitting would, with no world and no model."""

import html
import re
import uuid
from itertools import pairwise

from npcbot.study.participants import KIND, participant_in, scope_of

PROTOCOL = """
title: Two voices
consent: We record your chat.
tasks: [{id: word, goals: [{text: Say it., when: {password: plum}}]}]
"""
CATEGORIES = """
categories:
  - {id: order, text: Tells it to do <i>something</i>.}
  - {id: question, text: Asks about the game.}
  - {id: social}
"""


class Recorded:
    def __init__(self, journal, label, order=("kind",), protocol="voices", text=PROTOCOL + CATEGORIES):
        self.journal, self.condition = journal.within(scope_of(protocol, label)), order[0]
        enrolment = {"protocol": protocol, "label": label, "uuid": uuid.uuid4().hex, "place": 1, "order": order}
        self.note("consented", **enrolment)
        self.note("sitting", player="Participant")
        self.note("run", run={"protocol_files": [{"name": f"{protocol}.yaml", "text": text}]})

    @property
    def participant(self):
        return participant_in(self.journal)

    def note(self, event, task="", **data):
        step = f"{self.condition}/{task}" if task else event
        self.journal.record(KIND, {"event": event, "step": step, "condition": self.condition, "task": task, **data})

    def does(self, task, turns=(), outcome="success", seconds=60):
        """Each turn is a line and its outcome. One that is declined also resets the context."""
        clock = {"attempt": 1, "seconds": 0}
        self.note("started", task, title=task, goals=1, **clock)
        for line, ending in turns:
            self.note("said", task, text=line, **clock)
            turn = {"npc": "Robin", "said": line, "code": "come()", "calls": [], "source": "model", "outcome": ending}
            turn["context_reset"] = ending == "declined"
            if ending != "unfinished":
                self.journal.record("turn", {**turn, "chat": ["On my way."], "chat_by": ["phrasebook"]})
        if outcome:
            self.note("ended", task, outcome=outcome, attempt=1, seconds=seconds)
        return self

    def answers(self, survey, values, task="", use=None):
        for question, value in values.items():
            asked = {"survey": survey, "question": question, "text": f"{question}?", "scale": [1, 5], "use": use}
            self.note("answer", task, about="task" if task else "condition", answer=value, **asked)


def table_in(report, title):
    """A table's rows as lists of text, with the first column filled down."""
    table = report.split(f'aria-label="{title}"')[1].split("</table>")[0]
    rows = [[html.unescape(cell) for cell in re.findall("<td>(.*?)</td>", row)] for row in table.split("<tr>")[2:]]
    for above, row in pairwise(rows):
        row[0] = row[0] or above[0]
    return rows
