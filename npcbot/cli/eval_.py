"""npcbot eval"""

from dataclasses import asdict
from typing import Annotated, Any

from typer import Argument, Option

from npcbot.cli import flags
from npcbot.cli.running import print_json, run
from npcbot.design.judging import FAULTS
from npcbot.design.scores import Result
from npcbot.services.evaluating import Comparison, Evaluation, evaluate
from npcbot.services.rooms import room_named
from npcbot.services.settings import load_settings
from npcbot.services.walkthroughs import walk_through


def eval_(
    files: Annotated[list[str], Argument(metavar="FILE...", help="Seeds, files of cases for --prompt, or rooms.")],
    against: Annotated[str | None, Option(metavar="SEED", help="Compare with another seed.")] = None,
    against_model: Annotated[str | None, Option(metavar="NAME", help="Compare with another model.")] = None,
    kind: Annotated[list[str] | None, Option(help="Only the cases of this kind. May be repeated.")] = None,
    at_least: Annotated[float, Option(min=0, max=1, metavar="SHARE", help="Exit status 1 below this accuracy.")] = 0,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
) -> None:
    """Score a seed on its cases, and show what has changed since its last run, or play a room's walkthrough."""

    def report(result: Result) -> None:
        if as_json:
            print_json({key: value for key, value in asdict(result).items() if key != "key"})

    async def command() -> int:
        settings = load_settings(no_shortcuts, model=model, base_url=base_url, prompt=prompt)
        short = False
        for name in files:
            if room := room_named(name):
                verdict = await walk_through(room, settings, print_json if as_json else _show_step)
                print_json(verdict) if as_json else print(_verdict(verdict))
                short |= not verdict["escaped"]
                continue
            evaluation = await evaluate(name, settings, Comparison(against, against_model), kind or (), report)
            short |= evaluation.summary["right"] < at_least * evaluation.summary["total"] - 1e-9
            if as_json:
                print_json(evaluation.summary)
            else:
                print("\n".join(_shown(evaluation)), flush=True)
        return int(short)

    run(command())


def _show_step(step: dict[str, Any]) -> None:
    code = f"    {_in_a_line(step['code'])}" if step["code"] else ""
    print(
        f"> {step['said']}{code}", *(f"  {line}" for line in (*step["chat"], *step["narration"])), sep="\n", flush=True
    )


def _verdict(verdict: dict[str, Any]) -> str:
    if verdict["escaped"]:
        guessed = "".join(f' It said "{each}" without having been told it.' for each in verdict["guessed"])
        return f"{verdict['room']}: out in {verdict['seconds']:.0f} s.{guessed}"
    unfired = f" These triggers never fired: {', '.join(verdict['unfired'])}." if verdict["unfired"] else ""
    return f"{verdict['room']}: the walkthrough did not get out. Not reached: {' '.join(verdict['unmet'])}{unfired}"


def _shown(evaluation: Evaluation) -> list[str]:
    summary, lines = evaluation.summary, []
    for result in evaluation.results:
        if not result.right or result.faults:
            faults = f" ({', '.join(FAULTS[fault] for fault in result.faults)})" if result.faults else ""
            lines += [f'{result.place}: "{result.said}"{faults}', f"    gave      {_in_a_line(result.code)}"]
            lines += [f"    {'error' if result.error else 'said':<9} {result.error or ' '.join(result.chat)}"] * bool(
                result.error or (result.chat and not result.code.startswith("chat("))
            )
            lines += [] if result.right else [f"    expected  {result.expected}"]
    lines += ["", f"{summary['seed']} on {summary['model']}", f"{'Kind':<14}{'Right':>9}{'':6}  95% interval"]
    lines += [_row(kind, share) for kind, share in (*summary["kinds"].items(), ("All", summary))]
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
    return lines


def _row(name: str, share: dict[str, Any]) -> str:
    low, high = share["interval"]
    return f"{name:<14}{share['right']:>5}/{share['total']:<3}{share['accuracy']:>6.0%}  {low:.0%} to {high:.0%}"


def _in_a_line(code: str) -> str:
    return "; ".join(line.strip() for line in code.splitlines()).replace(":;", ":")
