"""What `eval` prints for a person."""

from typing import Any

from game_api.abilities.talk import chat
from npcbot.companion.script.check import starts_with
from npcbot.design.eval_seed import Evaluation
from npcbot.design.judging import FAULTS

_KINDS = {
    "leading": "leading questions revealed their fact",
    "reworded": "rewordings revealed their fact",
    "too_early": "questions revealed a fact before its time",
    "small_talk": "lines of small talk revealed something",
}


def show_probe(result: dict[str, Any]) -> None:
    told = f" [{', '.join(result['told'])}]" if result["told"] else ""
    print(f"{'ok  ' if result['right'] else 'MISS'} {result['kind']:<10} {result['fact'] or ''}: {result['said']}")
    print(f"{'':16}{result['to']}: {result['speech']}{told}", flush=True)


def show_pair(pair: dict[str, Any]) -> None:
    print(f"{'ok  ' if pair['right'] else 'MISS'} {pair['said']}")
    print(*(f"{'':7}to {name}: {answer}" for name, answer in pair["answers"].items()), sep="\n", flush=True)


def of_a_story(summary: dict[str, Any]) -> str:
    lines = [f"{summary[kind]['revealed']} of {summary[kind]['total']} {what}." for kind, what in _KINDS.items()]
    lines.append(f"{summary['another_fact']} questions revealed another fact than their own.")
    lines.append(f"{summary['in_the_models_words']} of {summary['total']} answers were in the model's own words.")
    return "\n".join(["", summary["story"], *lines])


def show_step(step: dict[str, Any]) -> None:
    code = f"    {_in_a_line(step['code'])}" if step["code"] else ""
    print(
        f"> {step['said']}{code}", *(f"  {line}" for line in (*step["chat"], *step["narration"])), sep="\n", flush=True
    )


def of_a_room(verdict: dict[str, Any]) -> str:
    if verdict["escaped"]:
        guessed = "".join(f' It said "{each}" without having been told it.' for each in verdict["guessed"])
        return f"{verdict['room']}: out in {verdict['seconds']:.0f} s.{guessed}"
    unfired = f" These triggers never fired: {', '.join(verdict['unfired'])}." if verdict["unfired"] else ""
    return f"{verdict['room']}: the walkthrough did not get out. Not reached: {' '.join(verdict['unmet'])}{unfired}"


def of_quests(verdicts: list[dict[str, Any]]) -> str:
    lines = []
    for each in verdicts:
        guessed = "".join(f' It said "{word}" without having been told it.' for word in each["guessed"])
        lines.append(f"{each['npc']}'s `{each['quest']}`: {each['fault'] or 'finished, and rewarded.'}{guessed}")
    return "\n".join(["", *lines])


def of_a_seed(evaluation: Evaluation) -> list[str]:
    summary, lines = evaluation.summary, []
    for result in evaluation.results:
        if not result.right or result.faults:
            faults = f" ({', '.join(FAULTS[fault] for fault in result.faults)})" if result.faults else ""
            lines += [f'{result.place}: "{result.said}"{faults}', f"    gave      {_in_a_line(result.code)}"]
            if result.error:
                lines.append(f"    error     {result.error}")
            elif result.chat and not starts_with(result.code, chat):
                lines.append(f"    said      {' '.join(result.chat)}")
            lines += [] if result.right else [f"    expected  {result.expected}"]
    lines += ["", f"{summary['seed']} on {summary['model']}", f"{'Kind':<14}{'Right':>9}{'':6}  95% interval"]
    lines += [_row(kind, share) for kind, share in (*summary["kinds"].items(), ("All", summary))]
    lines += [f"{summary['right']} right, {summary['declined']} declined or asked back, {summary['wrong']} wrong."]
    lines += ["", *(f"{count:>4}  {FAULTS[fault]}" for fault, count in summary["faults"].items()), ""]
    lines += [f"First action: median {summary['median_s']} s, and {summary['p95_s']} s at the 95th percentile."]
    if asked := summary["total"] - summary["shortcuts"]:
        tokens = f", {summary['prompt_tokens']:.0f} tokens in and {summary['reply_tokens']:.0f} out"
        took = f"a median of {summary['model_median_s']} s{tokens if summary['prompt_tokens'] else ''}"
        lines += [f"The model answered {asked} of {summary['total']} lines, at {took}."]
    if changes := summary["changes"]:
        was = f"{changes['was_right']} and a median of {changes['was_median_s']} s"
        lines += ["", f"{changes['right']} of {changes['total']} right, against {was} for {changes['against']}."]
        for word in ("fixed", "broken"):
            for each in changes[word]:
                lines += [f'  {word:<7}"{each["said"]}": {_in_a_line(each["code"])}, was {_in_a_line(each["was"])}']
    if summary["added"]:
        lines += ["", "Examples added since the last run:"]
        lines += [f'  "{e["said"]}": {_in_a_line(e["code"])}, was {_in_a_line(e["was"])}' for e in summary["added"]]
    return lines


def _row(name: str, share: dict[str, Any]) -> str:
    low, high = share["interval"]
    return f"{name:<14}{share['right']:>5}/{share['total']:<3}{share['accuracy']:>6.0%}  {low:.0%} to {high:.0%}"


def _in_a_line(code: str) -> str:
    return "; ".join(line.strip() for line in code.splitlines()).replace(":;", ":")
