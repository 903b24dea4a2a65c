"""Answers a client's requests: which tools there are, and calls to them."""

import sys
from contextlib import redirect_stdout
from importlib.metadata import version

from mcp.server import Server, ServerRequestContext
from mcp.shared.exceptions import MCPError
from mcp.types import (
    INVALID_PARAMS,
    CallToolRequestParams,
    CallToolResult,
    InputRequiredResult,
    ListToolsResult,
    PaginatedRequestParams,
)

from game_api.ability import BadCall
from game_api.body import Obstacle
from game_api.catalogue import Whitelist
from npcbot.companion.seed.loading import load_seed
from npcbot.companion.seed.seed import Seed
from npcbot.content import lookup
from npcbot.content.document import suggestion
from npcbot.machine.notices import RECENT
from npcbot.machine.problem import Problem
from npcbot.machine.progress import UNDER_WAY
from npcbot.mcp_server import confirmation
from npcbot.mcp_server.calls import Calls
from npcbot.mcp_server.game import Game
from npcbot.mcp_server.progress import reporting
from npcbot.mcp_server.results import result, result_of
from npcbot.mcp_server.stdio import serve_on_stdio
from npcbot.mcp_server.tools import script_for, tool_for
from npcbot.session.settings import Settings

INSTRUCTIONS = (
    "These tools are the abilities of {name}, a character in Minecraft. A result has what {name} said. "
    "{name} plans its own work, so ask for the end result: it gathers and makes whatever an item or a building takes. "
    "That can take minutes. Calls that need its body run one after another. "
    '"The player" and "me" are the user, if they have joined the game. If not, {name} works from where it stands.'
)
_NOT_CONFIRMED = "The user did not confirm it. To have such calls run unasked, start `npcbot mcp` with --yes."


async def serve(settings: Settings, asks_first: bool) -> None:
    """Raises Problem if the seed can't be read."""
    # This much needs no game data, which may have yet to be downloaded. An ability file may print as it is loaded.
    with redirect_stdout(sys.stderr):
        seed = load_seed(lookup.find(settings.prompt, "prompts"), None)
    game = Game(settings)
    handlers = _Handlers(seed, game, Calls(game, settings), asks_first)
    server = Server(
        "npcbot",
        version=version("npcbot"),
        instructions=INSTRUCTIONS.format(name=seed.name),
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
    )
    await serve_on_stdio(server, game.run)


class _Handlers:
    def __init__(self, seed: Seed, game: Game, calls: Calls, asks_first: bool) -> None:
        self._seed, self._game, self._calls, self._asks_first = seed, game, calls, asks_first

    @property
    def _abilities(self) -> Whitelist:
        """The seed is read again whenever it is saved."""
        return (self._game.companion.mind.seed if self._game.companion else self._seed).abilities

    async def list_tools(self, context: ServerRequestContext, params: PaginatedRequestParams | None) -> ListToolsResult:
        return ListToolsResult(tools=[tool_for(each) for each in self._abilities.values()])

    async def call_tool(
        self, context: ServerRequestContext, params: CallToolRequestParams
    ) -> CallToolResult | InputRequiredResult:
        if not (ability := self._abilities.get(params.name)):
            raise MCPError(
                INVALID_PARAMS, f"`{params.name}` is not in this seed's API.{suggestion(params.name, self._abilities)}"
            )
        try:
            code = script_for(ability, params.arguments or {})
        except BadCall as error:
            return result("rejected", error=str(error))
        chat: list[str] = []
        async with reporting(context.session, lambda: self._status(chat)) as report:

            def on_said(line: str) -> None:
                chat.append(line)
                report(line)

            try:
                asks = self._asks_first and ability.irreversible and confirmation.can_ask(context)
                if asks and (question := confirmation.question_about(code, await self._game.ready())):
                    answer = await confirmation.agrees(context, params, question)
                    if answer is not True:
                        return answer or result("declined", error=_NOT_CONFIRMED)
                return result_of(await self._calls.make(ability, code, on_said), chat)
            except Problem as problem:
                return result("failed", chat, str(problem))
            except Obstacle:
                return result("failed", chat, "The NPC has lost its connection to the world.")

    def _status(self, chat: list[str]) -> str:
        if self._game.companion:
            return chat[-1] if chat else "Not done yet."
        return str(next(iter(UNDER_WAY), None) or (RECENT[-1] if RECENT else "The world is starting."))
