"""The process in which pages and feeds are parsed. It reads pickled requests, and answers each with a line of JSON."""

import faulthandler
import json
import os
import pickle
import sys

_MEMORY_BYTES = 2 * 1024**3


def _serve() -> None:
    os.closerange(3, 2**16)  # Unlike asyncio, uvloop passes on every inheritable file, and so its lock.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        parse, reply, timeout = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(timeout + 1, exit=True)  # in case the parent is no longer there to kill it
        try:
            answer = {"value": parse(reply)}
        except ValueError as error:
            answer = {"error": str(error)}
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(json.dumps(answer, ensure_ascii=False).encode(errors="replace") + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
