"""What HTTP and mail share: whom TLS trusts, and what a broken exchange means."""

import os
import socket
import ssl
from functools import cache

from compasso.clients.guard import AddressRefused
from compasso.core.outcomes import Outcome, Verdict


@cache
def tls_context() -> ssl.SSLContext:
    """Trusts the system's authorities, or those in SSL_CERT_FILE. Loading them is slow, so it is done once."""
    return ssl.create_default_context()


def not_sent(host: str, error: BaseException) -> Outcome:
    """For a failure before the other side had anything to act on."""
    match _root(error):
        case AddressRefused() as refusal:
            return refusal.outcome(host)
        case socket.gaierror() as root:
            code, cause = "dns_failed", f"its name was not resolved ({root.strerror})"
        case ssl.SSLCertVerificationError() as root:
            code, cause = "tls_failed", f"its certificate was not accepted ({root.verify_message})"
        case ssl.SSLError() as root:
            code, cause = "tls_failed", f"the TLS handshake failed ({root.reason})"
        case TimeoutError():
            code, cause = "timeout", "it timed out"
        case OSError(errno=int(number)):
            code, cause = "connection_failed", f"the connection failed ({os.strerror(number)})"
        case _:
            code, cause = "connection_failed", "the connection failed"
    return Outcome(Verdict.NOT_DONE, code=code, message=f"Nothing was sent to {host}: {cause}")


def unanswered(host: str, error: BaseException) -> Outcome:
    """For a failure after the other side may have had it all."""
    if isinstance(error, TimeoutError):
        return Outcome(Verdict.UNKNOWN, code="timeout", message=f"Sent to {host}, but it timed out with no full reply")
    message = f"Sent to {host}, but the connection ended with no full, readable reply"
    return Outcome(Verdict.UNKNOWN, code="no_reply", message=message)


def _root(error: BaseException) -> BaseException:
    """Libraries wrap the system's error in their own, whose text may quote a whole URL."""
    while isinstance(error.__cause__, OSError):
        error = error.__cause__
    return error
