"""The command line: one thin file for each command."""

import typer

from npcbot.cli import (
    capture,
    check,
    coach,
    console,
    doctor,
    eval_,
    game,
    import_,
    mcp,
    mystery,
    new,
    play,
    recover,
    study,
    trades,
    try_,
    village,
)

__all__ = ["main"]

app = typer.Typer(
    help="Minecraft characters that players talk to in their own words.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("play")(play.play)
app.command("village")(village.village)
app.command("trades")(trades.trades)
app.command("try")(try_.try_)
app.command("check")(check.check)
app.command("eval")(eval_.eval_)
app.command("coach")(coach.coach)
app.command("mystery")(mystery.mystery)
app.command("game")(game.game)
app.command("capture")(capture.capture)
app.command("import")(import_.import_)
app.add_typer(study.app, name="study")
app.command("new")(new.new)
app.command("console")(console.console)
app.command("mcp")(mcp.mcp)
app.command("recover")(recover.recover)
app.command("doctor")(doctor.doctor)


def main() -> None:
    app(prog_name="npcbot")
