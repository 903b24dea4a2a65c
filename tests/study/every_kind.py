"""A protocol with every kind of question, and what its export must hold after one set of answers."""

import csv

PROTOCOL = """title: Every kind
consent: We record your answers.
tasks:
  - {id: word, goals: [{text: Say the word., when: {password: plum}}], walkthrough: [plum]}
surveys:
  - id: you
    before: study
    intro: First, about you.
    questions:
      - {id: played, text: Have you played before, options: ["Yes", "No"]}
      - id: hours
        text: Hours a week
        number: [0, 168]
        decimals: true
        unit: hours
        show_if: {question: played, answer: "yes"}
      - {id: why_not, text: Why not, show_if: {question: played, answer: "No"}}
      - {id: age, text: Your age, number: [18, 99]}
      - id: likes
        text: What you like
        options: [Mining, "Building, and <i>decorating</i>", "=Redstone", 探検 🧭, "Talking to {npc}"]
        several: true
        other: true
        shuffle: true
      - {id: edition, text: Your edition, options: [Java, Bedrock], other: true}
  - {id: load, after: task, use: tlx}
  - id: end
    shuffle: true
    questions:
      - id: trust
        text: How far do you agree
        scale: [1, 5]
        labels: [Not at all, A little, Somewhat, Mostly, Fully]
        shuffle: true
        items:
          - {id: relied, text: "I relied on {npc}."}
          - {id: doubted, text: I doubted it.}
          - {id: careful, text: Choose the second point., expect: 2}
          - {id: liked, text: I liked it.}
      - {id: doubt, text: What made you doubt, show_if: {question: doubted, at_least: 4}}
      - {id: colour, text: Choose blue, options: [Red, Blue], expect: blue}
      - {id: better, text: Better than your last game, scale: [-1, 1], labels: [Worse, Same, Better],
         show_if: {question: you.played, answer: "Yes"}}
    scores:
      - {id: trusting, of: trust, reversed: doubted, min_answered: 2}
      - {id: total, of: [relied, liked], method: sum}
"""
FORMULA, OTHER = '=HYPERLINK("x") Привет 你好 🙂', "@рыбалка, и всё 🎣"
TLX = {"mental": 55, "physical": 0, "temporal": 20, "performance": 10, "effort": 100, "frustration": 25}


def table(folder, name):
    with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def assert_is_exported(folder):
    """Returns the ids of the questions in the order shown."""
    answers = {row["question"]: row["value"] or row["text"] for row in table(folder, "answers")}
    assert answers == {
        "played": "Yes",
        "hours": "2.5",
        "age": "",
        "likes": f"'=Redstone; 探検 🧭; Other: {OTHER}",
        "edition": "Bedrock",
        **{f"tlx_{name}": str(value) for name, value in TLX.items()},
        "relied": "5",
        "doubted": "4",
        "careful": "2",
        "liked": "",
        "doubt": f"'{FORMULA}",
        "colour": "Red",
        "better": "-1",
    }
    questions = table(folder, "questions")
    unanswered = {row["question"]: row["status"] for row in questions if row["status"] != "answered"}
    assert unanswered == {"why_not": "not_shown", "age": "skipped", "liked": "skipped"}
    assert {row["question"]: row["passed"] for row in questions if row["passed"]} == {"careful": "1", "colour": "0"}
    likes = [row for row in table(folder, "choices") if row["question"] == "likes"]
    assert [(row["chosen"], row["other_text"]) for row in likes] == [
        *((chosen, "") for chosen in "00110"),
        ("1", f"'{OTHER}"),
    ]
    scores = [(row["survey"], row["name"], row["score"], bool(row["task_id"])) for row in table(folder, "scores")]
    assert scores == [("load", "tlx", "35.0", True), ("end", "trusting", "3.5", False), ("end", "total", "", False)]
    for file in folder.glob("*.csv"):
        assert file.read_bytes().startswith(b"\xef\xbb\xbf")
        cells = {cell for row in table(folder, file.stem) for cell in row.values()}
        assert {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))} <= {"-1"}
    page = (folder / "codebook.md").read_text("utf-8")
    for told in (
        "| `why_not` | Why not | Text | Shown only if played is No |",
        "4 = 探検 🧭; 5 = Talking to {npc}; 6 = Other | Options shuffled |",
        "the mean of `relied`, `doubted` (reversed), `liked`.",
        "Attention check, passed by 2",
        "1988",
    ):
        assert told in page
    return [row["question"] for row in questions if row["position"]]
