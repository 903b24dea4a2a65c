"""Flags that several commands share."""

from typing import Annotated

from typer import Option

Server = Annotated[str | None, Option(metavar="HOST[:PORT]", help="An outside server in place of the embedded one.")]
Lan = Annotated[bool, Option("--lan", help="Join a single-player world that is opened to LAN.")]
Model = Annotated[str | None, Option(metavar="NAME", help="A hub name or a GGUF file; with --base-url, its model.")]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible service. Key: OPENAI_API_KEY.")]
Prompt = Annotated[str | None, Option(metavar="SEED", help="A seed, by its path or its name, such as robin.")]
With = Annotated[list[str] | None, Option("--with", metavar="SEED", help="A further character. May be repeated.")]
RandomSeed = Annotated[int | None, Option(metavar="N", help="Which valley the embedded world is.")]
Port = Annotated[int | None, Option(min=0, max=65535, metavar="N", help="The embedded world's port; 0 for any.")]
ConsolePort = Annotated[int | None, Option(min=0, max=65535, metavar="N", help="The web console's port; 0 for any.")]
Phones = Annotated[bool, Option("--phones", help="Open the web console to the local network, so that phones can join.")]
NoShortcuts = Annotated[bool, Option("--no-shortcuts", help="Ask the model even where a line leaves no doubt.")]
Yes = Annotated[bool, Option("--yes", help="Go on without asking, where something would be lost.")]
Json = Annotated[bool, Option("--json", help="One JSON object on a line, and nothing else, on standard output.")]
