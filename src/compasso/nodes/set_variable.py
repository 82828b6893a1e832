from collections.abc import Iterable, Iterator
from typing import Literal

from compasso.core.context import StepContext
from compasso.core.decisions import Done
from compasso.core.errors import Problem
from compasso.core.fields import Value, Words
from compasso.core.node import Action
from compasso.core.plan import RESERVED_NAMES
from compasso.core.record import render_each


class SetVariable(Action):
    """Sets run variables. All the values are worked out before any is set."""

    label = Words("Set variable", "Definir variável")
    category = "data"

    type: Literal["set_variable"]
    values: dict[str, Value]

    @property
    def variables(self) -> Iterable[str]:
        return self.values

    def problems(self) -> Iterator[Problem]:
        for name in self.values:
            if name in RESERVED_NAMES:
                yield Problem(f"values.{name}", f"{name!r} is a reserved name, which no variable can replace")
            elif not name.isidentifier():
                yield Problem(f"values.{name}", f"a template could not read {name!r}; use letters, digits and '_'")

    def start(self, step: StepContext) -> Done:
        values = render_each(self.values, step)
        return Done(values, values)
