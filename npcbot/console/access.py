"""Who may ask the console for what. Everything needs the operator's token, but for the paths that are listed here."""

import ipaddress
import secrets
import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from npcbot.console.state import ConsoleState, page

OPEN = ("/static/", "/seat/", "/participant/", "/api/seat/", "/api/participant/")
LARGEST_BODY = 64_000
LARGEST_FILE, TAKE_A_FILE = 2_000_000, ("/api/design/check", "/api/design/save")
HEADERS = {
    # The 3D view is served from a port of its own.
    "Content-Security-Policy": "default-src 'self'; frame-src 'self' http://127.0.0.1:*; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def refusal(request: Request, status: int, text: str) -> Response:
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": text.encode(errors="replace").decode()}, status)
    return page("refused", {"text": text}, status)


def is_this_machine(host: str, is_loopback_only: bool) -> bool:
    """Another site's name, made to point here, would let that site's pages read ours."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name == "localhost" or (
            not is_loopback_only and name.removesuffix(".local") == socket.gethostname().lower()
        ):
            return True
        return ipaddress.ip_address(name).is_loopback or not is_loopback_only
    except ValueError:
        return False


def _refused(request: Request) -> Response | None:
    console: ConsoleState = request.app.state.console
    headers, path = request.headers, request.scope["path"]
    host, length = headers.get("host", ""), headers.get("content-length", "")
    if not is_this_machine(host, is_loopback_only=not console.network.shared):
        return refusal(request, 403, "The console answers only under this machine's own address.")
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return refusal(request, 403, "The console answers only its own pages.")
    given = headers.get("authorization", "").removeprefix("Bearer ") or request.query_params.get("token", "")
    is_open = path.startswith(OPEN) or path in ("/join", "/api/join")
    if not is_open and not secrets.compare_digest(given.encode(errors="replace"), console.token.encode()):
        return refusal(request, 401, "This page needs the token. Open the whole address that npcbot printed.")
    largest = LARGEST_FILE if path in TAKE_A_FILE else LARGEST_BODY
    if "transfer-encoding" in headers or (length.isdecimal() and int(length) > largest):
        return refusal(request, 413, f"A request needs a Content-Length, of at most {largest} bytes.")
    return None


async def guard(request: Request, go_on: Callable[[Request], Awaitable[Response]]) -> Response:
    response = _refused(request) or await go_on(request)
    response.headers.update(HEADERS)
    return response
