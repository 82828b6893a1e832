"""The types of connection."""

from compasso.clients.connections.base import Connection
from compasso.clients.connections.http import Http
from compasso.clients.connections.smtp import Smtp

CONNECTION_TYPES: dict[str, type[Connection]] = {"http": Http, "smtp": Smtp}
