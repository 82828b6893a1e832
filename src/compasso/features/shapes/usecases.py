"""Lists the values that a node's templates can read, with their shapes, for the builder's picker and conditions."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from compasso.base.countries import currency_of
from compasso.features.shapes.model import Shape, object_with
from compasso.features.shapes.outline import Outline
from compasso.features.shapes.sampling import SampleView, view_of
from compasso.service.views import View


class NamedValue(View):
    kind: Literal["loop", "trigger", "record", "step", "variables", "member"]
    expression: str
    """It is empty for variables, which are read by their bare names."""
    node: str | None
    """The node that gives it."""
    shape: Shape
    are_variables: bool = False
    """Its fields can also be read by their bare names."""


class Shapes(View):
    values: list[NamedValue]
    """The nearest come first."""
    currency: str
    """The one in which the filter `money` writes."""
    is_about_nobody: bool = False
    """The node's steps have no subject, so a message needs a `to`."""
    takes_sample: bool = False
    """Some of what the node itself gives is known only from a sample."""
    sample: SampleView | None = None
    """The node's newest."""
    output: Shape | None = None
    """What the node itself gives."""


def shapes_at(outline: Outline, id: str | None) -> Shapes:
    """With no node, it gives what any template can read."""
    currency = currency_of(outline.project.project.country)
    if id is None or id not in outline.nodes:
        return Shapes([NamedValue("member", "member", None, outline.project.member)], currency)
    values = [
        value
        for value in _values(outline, id)
        if value.shape.fields or (value.node and outline.takes_sample(value.node))
    ]
    newest = next(map(view_of, outline.samples(id)), None)
    return Shapes(
        values=values,
        currency=currency,
        is_about_nobody=outline.is_about_nobody(id),
        takes_sample=outline.takes_sample(id),
        sample=newest,
        output=outline.output(id),
    )


def _values(outline: Outline, id: str) -> Iterator[NamedValue]:
    def named(kind: Literal["trigger", "record", "member", "loop"], node: str | None, field: str = "") -> NamedValue:
        return NamedValue(kind, kind, node, outline.shape_at(id, (kind,), field))

    node, before, triggers = outline.nodes[id].node, outline.before(id), outline.triggers_of(id)
    if loops := outline.passes(id, "collect"):
        yield named("loop", loops[-1], "collect")
    if node and "event" in node.own_names:
        yield NamedValue("step", "event", id, outline.output(id))
    if not outline.is_about_nobody(id):
        yield named("member", None)
    if triggers:
        yield replace(named("trigger", triggers[0]), are_variables=all(map(outline.gives_input, triggers)))
        yield named("record", None)
    variables = {
        name: outline.shape_at(id, (name,)) for name, ids in outline.setters.items() if before.intersection(ids)
    }
    yield NamedValue("variables", "", None, object_with(variables))
    for other, parsed in reversed(list(outline.nodes.items())):
        is_within_reach = (
            other in before and other not in outline.loops(id) and set(outline.loops(other)) <= set(outline.loops(id))
        )
        if is_within_reach and other not in outline.triggers and not (parsed.node and parsed.node.variables):
            yield NamedValue("step", f"steps.{other}", other, outline.output(other))
