"""Puts names to the subjects in a list of runs or tasks."""

from pydantic import Field

from compasso.core.fields import Model, Name
from compasso.core.values import JsonObject
from compasso.store.members import Members
from compasso.store.transaction import Transaction


class Subjects(Model):
    ids: list[Name] = Field(max_length=1_000)


def names_of(tx: Transaction, subjects: Subjects) -> JsonObject:
    members = tx.use(Members)
    members.prefetch(subjects.ids)
    found = filter(None, map(members.get, subjects.ids))
    return {one["id"]: one.get("name") or one.get("email") or one.get("phone") or one["id"] for one in found}
