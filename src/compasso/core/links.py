"""Whether a node runs, given how the nodes that lead into it have settled."""

from compasso.core.graph import Via
from compasso.core.plan import Branch, Vertex
from compasso.core.state import Cursor, Frame, Mark, Settled, latest

_NOT_TAKEN = Mark(Settled.NOT_TAKEN)
_BLOCKED = Mark(Settled.BLOCKED)


def arrival(frame: Frame, vertex: Vertex, branch: Branch) -> Mark | Cursor | None:
    """The cursor that the node runs with or, if it is not to run, its mark."""
    cursor, is_taken = None, False
    for link in vertex.inputs:
        mark = frame.marks.get(link.source, _NOT_TAKEN)  # no mark: it is outside the run's branch
        if mark.how >= Settled.FAILED:
            return _BLOCKED
        if link.via is Via.PORT:
            if link.named not in mark.taken:
                continue
        elif mark.how is Settled.NOT_TAKEN or (mark.how is Settled.HANDLED and link.via is Via.MAPPING):
            continue
        is_taken = is_taken or link.via is not Via.ORDER
        cursor = latest(cursor, mark.cursor)
    if is_taken:
        return cursor
    if vertex.is_start or vertex.id in branch.origins:
        return latest(cursor, frame.of.cursor if frame.of else None)
    return _NOT_TAKEN
