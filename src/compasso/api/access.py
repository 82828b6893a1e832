"""Tells who is calling."""

from fastapi import Request

from compasso.app import keys
from compasso.app.keys import Caller
from compasso.app.service import Service
from compasso.core.errors import Unauthorized


async def identify(request: Request, service: Service) -> Caller:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise Unauthorized("send an API key as 'Authorization: Bearer KEY'; `compasso keys create` makes one")
    if caller := await service.read("", lambda tx: keys.authenticate(tx, key.strip())):
        return caller
    raise Unauthorized("that API key is not known here, or has been revoked")
