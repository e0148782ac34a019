"""Who may reach the routes."""

import hmac
import ipaddress
from typing import Optional
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

_NEEDS_TOKEN = "this server needs its token: open the link that it printed when it started"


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


class Guard:
    """With a `token`, only /health is open."""

    def __init__(self, app: ASGIApp, is_local: bool, token: Optional[str]) -> None:
        self._app, self._is_local, self._token = app, is_local, token

    def _is_token(self, given: Optional[str]) -> bool:
        return hmac.compare_digest(
            (given or "").encode(errors="replace"), (self._token or "").encode()
        )

    def _challenge(self, request: Request) -> Optional[Response]:
        # A browser shares cookies among a host's ports.
        cookie = f"my_library_{request.scope['server'][1]}"
        in_link = self._is_token(request.query_params.get("token"))
        if in_link and request.scope["path"] == "/":
            # So that the token isn't in the address that people then share.
            response = RedirectResponse(
                f"./?{request.url.remove_query_params('token').query}".rstrip("?"), 303
            )
            response.set_cookie(cookie, self._token or "", httponly=True, samesite="lax")
            return response
        in_header = request.headers.get("authorization", "").partition(" ")[2]
        request.state.is_known = in_link or any(
            map(self._is_token, (in_header, request.cookies.get(cookie)))
        )
        if request.state.is_known or request.scope["path"] == "/health":
            return None
        return JSONResponse({"error": _NEEDS_TOKEN}, 401, {"WWW-Authenticate": "Bearer"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal: Optional[Response] = None
        if scope["type"] == "http":
            request = Request(scope)
            request.state.is_known = True
            # A token makes any name safe, such as a proxy's.
            refusal = _refusal(request, self._is_local and not self._token)
            refusal = refusal or (self._challenge(request) if self._token else None)
        await (refusal or self._app)(scope, receive, send)
