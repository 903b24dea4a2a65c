"""npcbot study"""

from collections.abc import Mapping
from contextlib import aclosing, nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from prompt_toolkit.patch_stdout import patch_stdout
from typer import Argument, Option, Typer

from npcbot.cli import flags
from npcbot.cli.console import console_for
from npcbot.cli.lines import Lines
from npcbot.cli.running import confirm, print_json, run, show_chat
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.session.settings import load_settings
from npcbot.study import enrolment
from npcbot.study.conditions import protocol_named
from npcbot.study.export import export_to
from npcbot.study.protocol import StudyStep
from npcbot.study.rerun.comparison import counts_in_words, counts_of
from npcbot.study.rerun.runner import RerunRequest, rerun
from npcbot.study.sitting import Sitting
from npcbot.study.sitting_runner import StudyRequest, StudyTerminal

app = Typer(help="Run a user study, and write out its results.", no_args_is_help=True)

ProtocolName = Annotated[str, Argument(metavar="PROTOCOL", help="By its path or its name, such as reference.")]
Label = Annotated[str, Argument(metavar="LABEL", help="The participant's label.")]
Which = Annotated[str | None, Option("--protocol", metavar="NAME", help="Only this protocol's participants.")]


class _TerminalFacilitator:
    def __init__(self, lines: Lines, as_json: bool) -> None:
        self._lines, self._as_json = lines, as_json
        self.waits = not lines.interactive

    async def next_line(self, step: StudyStep) -> str | None:
        return await anext(self._lines, None)

    def show(self, text: str) -> None:
        notice(f"[{text}]")

    def report(self, event: Mapping[str, Any]) -> None:
        if self._as_json:
            print_json({key: value for key, value in event.items() if key != "run"})


@app.command("run")
def run_(
    protocol: ProtocolName,
    participant: Annotated[str | None, Option(metavar="LABEL", help="Such as P01. A known label resumes.")] = None,
    player: Annotated[
        str | None, Option(metavar="NAME", help="Their Minecraft name. Without it they play here.")
    ] = None,
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Listen here, such as 0.0.0.0, for a second machine.")
    ] = None,
    place: Annotated[
        int | None, Option(min=1, metavar="N", help="A place of `study plan`, not the first free.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Play a scripted participant, who is not exported.")] = False,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    prompt: flags.Prompt = None,
    port: flags.Port = None,
    console_port: flags.ConsolePort = None,
    no_shortcuts: flags.NoShortcuts = False,
    as_json: flags.Json = False,
    phones: flags.Phones = False,
    server: flags.Server = None,
    start: Annotated[
        tuple[int, int, int] | None, Option(metavar="X Y Z", help="With --server: where tasks without a room begin.")
    ] = None,
    lan: Annotated[bool, Option("--lan", hidden=True)] = False,
    yes: flags.Yes = False,
) -> None:
    """Take one participant through a protocol, or on from where they stopped."""
    lines = Lines()

    def show_progress(sitting: Sitting) -> None:
        lines.show_below(lambda: sitting.status)

    async def command() -> int:
        if not participant and not dry_run:
            raise Problem("Give the participant a label, as in --participant P01, or add --dry-run.")
        if lan:
            raise Problem(
                "A study is staged and judged over RCON, which a world that is opened to LAN does not have. "
                "Leave out --lan to use the embedded world, or give --server a dedicated server with RCON."
            )
        if server is not None and port:
            raise Problem("--port is for the embedded world. Give your server's port as in --server HOST:PORT.")
        settings = load_settings(
            no_shortcuts, model=model, base_url=base_url, prompt=prompt, port=port, console_port=console_port
        )
        request = StudyRequest(protocol, participant or "DRY", player, host, place, dry_run, server, start)
        terminal = StudyTerminal(
            _TerminalFacilitator(lines, as_json),
            partial(show_chat, as_json=as_json),
            show_progress,
            confirm=partial(confirm, agreed=yes),
        )
        with patch_stdout() if lines.interactive and not dry_run and not as_json else nullcontext():
            async with console_for(settings, "study", phones=phones) as live:
                return int(not await live.study(request, terminal))

    run(command())


@app.command()
def plan(
    protocol: ProtocolName,
    places: Annotated[int | None, Option(min=1, max=10_000, metavar="N", help="How many places to show.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Print the allocation of conditions, and who has each place."""

    async def command() -> None:
        for row in enrolment.plan(protocol_named(protocol), places):
            who = f"{row['participant'] or '':<10} {row['status']:<11}"
            print_json(row) if as_json else print(f"{row['place']:>4}  {who} {', then '.join(row['conditions'])}")

    run(command())


@app.command()
def export(
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write into.")],
    journal: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Another machine's journal. May be repeated.")
    ] = None,
    protocol: Which = None,
    as_json: flags.Json = False,
) -> None:
    """Write the results as CSV and JSON Lines, with a codebook and a report."""

    async def command() -> None:
        rows = export_to(out, protocol, journal or ())
        counts = ", ".join(f"{name} {count}" for name, count in rows.items())
        print_json({"out": str(out), **rows}) if as_json else print(f"Rows: {counts}.\nOpen {out / 'report.html'}.")

    run(command())


@app.command("rerun")
def rerun_(
    label: Label,
    prompt: flags.Prompt = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    no_shortcuts: flags.NoShortcuts = False,
    protocol: Annotated[
        str | None, Option(metavar="NAME", help="The participant's protocol, by its path or its name.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Put a finished participant's lines to another seed or model, with no world, and list the turns that differ."""

    async def command() -> None:
        request = RerunRequest(label, protocol, prompt, model, base_url, no_shortcuts)
        verdicts = []
        async with aclosing(rerun(request, load_settings())) as comparisons:
            async for each in comparisons:
                verdicts.append(each.verdict)
                if as_json:
                    print_json(asdict(each))
                elif each.verdict != "same" or each.note:
                    print(f"{each.in_words()}\n", flush=True)
        print_json(counts_of(verdicts)) if as_json else print(counts_in_words(verdicts))

    run(command())


@app.command()
def drop(label: Label, protocol: Which = None) -> None:
    """Mark a participant as a dropout. Their data is kept, and the next participant takes their place."""

    async def command() -> None:
        print(enrolment.drop(label, protocol))

    run(command())


@app.command()
def withdraw(label: Label, protocol: Which = None, yes: flags.Yes = False) -> None:
    """Erase a participant for good."""

    async def command() -> None:
        confirm(f"This erases all of {enrolment.label_of(label, protocol)}'s data for good.", yes)
        print(enrolment.withdraw(label, protocol))

    run(command())
