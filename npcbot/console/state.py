"""What every route of one console shares."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from npcbot.console import content_index
from npcbot.console.browser_seats import BrowserSeats
from npcbot.console.design_tools import DesignTools
from npcbot.console.launcher import Launcher
from npcbot.console.live import Live
from npcbot.console.moments import Moments
from npcbot.console.network import WARNING, Network, qr_code
from npcbot.console.viewer import Viewer
from npcbot.console.views.world_map import Map
from npcbot.content.duration import clock
from npcbot.journal import store
from npcbot.machine import folders, notices, progress

HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.filters.update(clock=clock, qr_code=qr_code)


class ConsoleState:
    def __init__(self, live: Live, network: Network, stack: ExitStack) -> None:
        self.live, self.network, self.address, self._stack = live, network, network.own, stack
        self.token = secrets.token_urlsafe(24)
        self.launcher, self.tools, self.viewer = Launcher(live), DesignTools(live.settings), Viewer()
        self.seats, self.moments = BrowserSeats(live), Moments(live)
        self.map, self.players_map = Map(is_the_players=False), Map(is_the_players=True)
        self.guest_seen_at = 0.0
        """When a seat or a participant last looked at their page."""

    @cached_property
    def journal(self) -> store.Journal:
        return self._stack.enter_context(store.opened(folders.journal_file()))

    async def close(self) -> None:
        await asyncio.gather(self.launcher.job.end(), self.viewer.job.end(), self.tools.close(), self.network.close())

    def running(self) -> dict[str, Any]:
        run, is_starting = self.live.run, self.launcher.job.is_running or not self.live.may_start
        return {
            "running": run.kind or None,
            "title": run.title,
            "is_starting": is_starting and not run.map_client,
            "notices": list(notices.RECENT) if is_starting and not run.map_client else [],
            "progress": [{"text": str(step), "done": step.done, "total": step.total} for step in progress.UNDER_WAY],
            "trouble": self.launcher.job.trouble,
            "may_start": self.live.may_start,
            "world": str(run.map_client.address) if run.map_client else None,
            "viewer": {"state": self.viewer.state, "trouble": self.viewer.job.trouble},
            "network": {"address": self.network.shared, "may_close": self.network.may_close, "warning": WARNING},
            "content": [{"id": each.id, "kind": each.kind} for each in content_index.listed()],
            "moments": self.moments.now(),
        }

    async def map_for_programs(self, request: Request) -> dict[str, Any] | None:
        """A page asks for its own map."""
        return await self.map.outline(self.live.run) if _is_a_program(request) else None

    def show(self, request: Request, template: str, view: Mapping[str, Any], for_operator: bool = True) -> Any:
        """The same view is a page, or under /api, JSON."""
        if not for_operator:
            self.guest_seen_at = time.monotonic()
        if _is_a_program(request):
            return view
        own = {"token": self.token, "address": self.network.shared or self.address} if for_operator else {}
        return page(template, {**own, "path": request.url.path, "v": view})


def _is_a_program(request: Request) -> bool:
    return request.url.path.startswith("/api/")


def page(template: str, values: Mapping[str, Any], status: int = 200) -> Response:
    html = _TEMPLATES.get_template(f"{template}.html").render(values)
    return HTMLResponse(html.encode(errors="replace"), status)
