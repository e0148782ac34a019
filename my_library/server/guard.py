"""Who may reach the routes."""

import hashlib
import hmac
import ipaddress
from contextlib import suppress
from pathlib import Path
from typing import Optional
from urllib.parse import parse_qs, urlsplit

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

_NEEDS_TOKEN = (
    'this server needs its token: send it as "Authorization: Bearer TOKEN", '
    "or load the page in a browser and enter it there"
)
_FORM = Path(__file__).with_name("page") / "token.html"
_MAX_FORM_BYTES = 10_000


def is_loopback(host: Optional[str]) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def _refusal(request: Request, is_local: bool) -> Optional[JSONResponse]:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    try:
        name, origin_host = urlsplit(f"//{host}").hostname, urlsplit(origin or "").netloc
    except ValueError:
        name = origin_host = None
    # Or any site could reach it, under a name of its own that points here.
    if is_local and not is_loopback(name):
        return JSONResponse(
            {"error": "the Host header must name this machine, as localhost does"}, 400
        )
    # Behind a proxy the two hosts can differ, but then the browser vouches for the page.
    is_own_page = origin_host == host or request.headers.get("sec-fetch-site") == "same-origin"
    if request.method == "POST" and origin is not None and not is_own_page:
        return JSONResponse({"error": "a page of another origin can't post here"}, 403)
    return None


def _form(is_wrong: bool) -> HTMLResponse:
    """It posts to the address that it was got from, and so keeps a shared question."""
    page = _FORM.read_text("utf-8")
    headers = {
        "WWW-Authenticate": "Bearer",
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }
    return HTMLResponse(page.replace(" hidden>", ">") if is_wrong else page, 401, headers)


async def _posted_token(request: Request) -> str:
    body = b""
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            if len(body := body + chunk) > _MAX_FORM_BYTES:
                return ""
    return parse_qs(body.decode(errors="replace")).get("token", [""])[0].strip()


def _digest(token: Optional[str]) -> str:
    """Unlike a token, it can always stand in a cookie."""
    return hashlib.sha256((token or "").encode(errors="replace")).hexdigest()


class Guard:
    """With a `token`, only /health is open."""

    def __init__(self, app: ASGIApp, is_local: bool, token: Optional[str]) -> None:
        self._app, self._is_local, self._token = app, is_local, token

    def _is_token(self, given: Optional[str]) -> bool:
        return hmac.compare_digest(_digest(given), _digest(self._token))

    async def _challenge(self, request: Request) -> Optional[Response]:
        # A browser shares cookies among a host's ports.
        cookie = f"my_library_{request.scope['server'][1]}"
        is_page = request.scope["path"] == "/"
        is_form = is_page and request.method == "POST"
        given = await _posted_token(request) if is_form else request.query_params.get("token")
        if is_page and self._is_token(given):
            # So that the token isn't in the address that people then share.
            response = RedirectResponse(
                f"./?{request.url.remove_query_params('token').query}".rstrip("?"), 303
            )
            response.set_cookie(cookie, _digest(self._token), httponly=True, samesite="lax")
            return response
        if is_form:
            return _form(is_wrong=True)
        in_header = request.headers.get("authorization", "").partition(" ")[2]
        in_cookie = request.cookies.get(cookie, "").encode(errors="replace")
        request.state.is_known = (
            self._is_token(given)
            or self._is_token(in_header)
            or hmac.compare_digest(in_cookie, _digest(self._token).encode())
        )
        if request.state.is_known or request.scope["path"] == "/health":
            return None
        if is_page and "text/html" in request.headers.get("accept", ""):
            return _form(is_wrong=given is not None)
        return JSONResponse({"error": _NEEDS_TOKEN}, 401, {"WWW-Authenticate": "Bearer"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal: Optional[Response] = None
        if scope["type"] == "http":
            request = Request(scope, receive)
            request.state.is_known = True
            # A token makes any name safe, such as a proxy's.
            refusal = _refusal(request, self._is_local and not self._token)
            refusal = refusal or (await self._challenge(request) if self._token else None)
        await (refusal or self._app)(scope, receive, send)
