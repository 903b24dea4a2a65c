"""Serves the console from the controller's own event loop."""

import asyncio
import mimetypes
import socket
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from npcbot.console import guest_routes, operator_routes
from npcbot.console.access import guard, refusal
from npcbot.console.live import Live
from npcbot.console.network import Network
from npcbot.console.state import HERE, ConsoleState
from npcbot.machine.problem import Problem, in_words
from npcbot.session.settings import Settings

USUAL_PORT = 8765
LAST_LOOK_S = 2.5
"""For a seat's page to fetch how the game ended, or a participant's the debrief."""

# Windows takes the type from its registry, where some programs have made it plain text.
mimetypes.add_type("text/javascript", ".js")


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is the command's."""
        yield


@asynccontextmanager
async def serving(live: Live, to_phones: bool = False) -> AsyncIterator[ConsoleState]:
    with ExitStack() as stack:
        listener, app = stack.enter_context(_listening(live.settings)), _app()
        host, port = listener.getsockname()[:2]
        app.state.console = console = ConsoleState(live, Network(host, port, partial(_answering, app)), stack)
        async with _answering(app, listener):
            try:
                if to_phones:
                    await console.network.open()
                yield console
                if time.monotonic() - console.guest_seen_at < LAST_LOOK_S * 4:
                    await asyncio.sleep(LAST_LOOK_S)
            finally:
                await console.close()


@asynccontextmanager
async def _answering(app: FastAPI, listener: socket.socket) -> AsyncIterator[None]:
    server = _Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=1))
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await running


def _listening(settings: Settings) -> socket.socket:
    """The usual port may be another npcbot's, and then any will do."""
    host, chosen = settings.console_host, settings.console_port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in [chosen] if chosen is not None else [0] if settings.port == 0 else [USUAL_PORT, 0]:
        try:
            return socket.create_server((host, port), family=family)
        except OSError as error:
            cause = error.strerror
    raise Problem(f"The console can't listen on {host}:{port} ({cause}). Check --console-port and `console_host`.")


def _app() -> FastAPI:
    # The stock pages for the schema fetch their scripts from a CDN.
    app = FastAPI(
        title="npcbot console",
        docs_url=None,
        redoc_url=None,
        openapi_url="/api/openapi.json",
        telemetry={"auto_configure": False},
    )
    app.middleware("http")(guard)
    app.mount("/static", StaticFiles(directory=HERE / "static"))
    app.include_router(operator_routes.routes)
    app.include_router(guest_routes.routes)

    async def explain(request: Request, error: Exception) -> Response:
        if isinstance(error, RequestValidationError):
            return refusal(request, 422, " ".join(f"`{each['loc'][-1]}`: {each['msg']}." for each in error.errors()))
        if isinstance(error, HTTPException):
            return refusal(request, error.status_code, error.detail)
        return refusal(request, 400, in_words(error))

    for kind in (Problem, OSError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, explain)
    return app
