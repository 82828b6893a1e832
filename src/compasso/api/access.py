"""Tells who is calling: by an API key or, from a browser, by the cookie of a session."""

from typing import Any
from urllib.parse import urlsplit

from fastapi import Request, Response

from compasso.base.errors import Forbidden, Unauthorized
from compasso.base.i18n import msg
from compasso.base.time.durations import SECOND
from compasso.features.access import keys, sessions
from compasso.features.access.keys import Caller
from compasso.features.access.sessions import SESSION_LIFETIME
from compasso.service.service import Service


async def identify(request: Request, service: Service) -> Caller:
    if not (key := _key(request)):
        if token := session_token(request, service):
            return await _by_session(request, service, token)
        raise Unauthorized(msg("send an API key as 'Authorization: Bearer KEY'; `compasso keys create` makes one"))
    if caller := await service.look_up_together(keys.authenticate, key):
        return caller
    raise Unauthorized(msg("that API key is not known here, or has been revoked"))


def session_token(request: Request, service: Service) -> str | None:
    """Returns the token in the session's cookie, or None if the request has an API key, which then decides."""
    return None if _key(request) else request.cookies.get(_cookie(service)["key"])


def require_own_page(request: Request, service: Service) -> None:
    """Refuses a request from another site, which can make a browser send the cookie but cannot hide its origin.

    Browsers send `Sec-Fetch-Site` only over https and to localhost, and `Origin` with every write.
    """
    if site := request.headers.get("sec-fetch-site"):
        is_own = site == "same-origin"
    else:
        host = request.headers.get("origin", "").partition("://")[2]
        is_own = bool(host) and host in (request.headers.get("host"), urlsplit(service.engine.public_url).netloc)
    if not is_own:
        raise Forbidden(msg("a session is only for Compasso's own pages, and this request's Origin is not one of them"))


def set_cookie(response: Response, service: Service, token: str) -> None:
    response.set_cookie(value=token, max_age=SESSION_LIFETIME // SECOND, **_cookie(service))


def clear_cookie(response: Response, service: Service) -> None:
    response.delete_cookie(**_cookie(service))


async def _by_session(request: Request, service: Service, token: str) -> Caller:
    caller = await service.look_up_together(sessions.authenticate, token)
    if caller is None:
        raise Unauthorized(msg("the session has ended; sign in again"))
    if request.method not in ("GET", "HEAD"):
        require_own_page(request, service)
    return caller


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _cookie(service: Service) -> dict[str, Any]:
    """Returns the cookie's settings. Its prefix keeps a sibling host from planting one, and works only over https."""
    is_secure = service.engine.public_url.lower().startswith("https://")
    name = "__Host-compasso_session" if is_secure else "compasso_session"
    return {"key": name, "secure": is_secure, "httponly": True, "samesite": "lax"}
