"""Nodes that read and change members. The output of each is the member."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from compasso.base.errors import Problem, Refusal, StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Done
from compasso.core.run.lateness import heard_at
from compasso.core.workflow.captions import Caption
from compasso.core.workflow.fields import NameTemplate, Object, Text
from compasso.core.workflow.node import Action
from compasso.core.workflow.outputs import MEMBER, TEXT, object_of, or_null
from compasso.expressions import compile_template
from compasso.features.members.consent_ledger import ConsentLedger
from compasso.features.members.operations import Members


class _MemberAction(Action):
    category = "member"
    captions: ClassVar = {"member": Caption(msg("Member's id"), msg("By default the run's own."))}

    member: NameTemplate | None = None
    """The member's id. By default, the subject."""

    def start(self, step: StepContext) -> Done:
        try:
            input, member = self.act(step)
        except Refusal as refusal:
            raise StepError(refusal.code, refusal.message) from None
        if member and member["id"] != step.run.subject:
            step.row.subject = member["id"]
            if member["id"] != step.subject:
                step.world.members.mention(member["id"], step.run.id)
        return Done(member, input)

    def act(self, step: StepContext) -> tuple[Json, JsonObject | None]:
        """Does the node's work, and returns the step's input and the member."""
        raise NotImplementedError

    def id(self, step: StepContext) -> str:
        return self.member.render(step) if self.member else step.require_subject(msg("name a member with 'member'"))


class CreateMember(_MemberAction):
    """Creates a member. With no id it takes the subject's, or a new one if the subject is a member already."""

    label = msg("Create member")
    summary = msg("Adds a person to the members")
    captions: ClassVar = {"set": Caption(msg("Fields"), msg("Each with its value."))}
    output_schema = MEMBER

    type: Literal["create_member"]
    set: Object | None = None

    def act(self, step: StepContext) -> tuple[Json, JsonObject]:
        fields = self.set.render(step) if self.set else {}
        if self.member:
            fields = {**fields, "id": self.member.render(step)}
        elif step.subject and not step.world.members.get(step.subject):
            fields = {"id": step.subject, **fields}
        return fields, step.world.members.create(fields, step.run)


class UpdateMember(_MemberAction):
    """Changes the named fields of a member, and no others."""

    label = msg("Update member")
    summary = msg("Changes fields of a member")
    captions: ClassVar = {"set": Caption(msg("Fields"), msg("Each with its value."))}
    output_schema = MEMBER

    type: Literal["update_member"]
    set: Object

    def act(self, step: StepContext) -> tuple[Json, JsonObject]:
        changes, world = self.set.render(step), step.world
        is_copy = "optedOut" in changes and self._copies_opt_outs(step)
        seen = world.use(ConsentLedger).seen_by(step.run, is_copy=True) if is_copy else None
        return changes, world.use(Members).update(self.id(step), changes, step.run, seen)

    def _copies_opt_outs(self, step: StepContext) -> bool:
        """Tells whether `optedOut` comes from data of unknown age, such as a sheet's row or another system's call.

        It does not if the author wrote it out, made it from the member's own, or a person is there to give it.
        """
        if step.run.state.has_visitor or heard_at(step) is not None:
            return False
        source = self.set.template.source
        if not isinstance(source, dict) or "optedOut" not in source:
            return True
        value = compile_template(source["optedOut"])
        return bool(value.steps or value.names - {"member"})


class FindMember(_MemberAction):
    """Looks a member up by id, e-mail or phone. The output is null if there is none."""

    label = msg("Find member")
    summary = msg("By id, e-mail or phone")
    captions: ClassVar = {
        "email": Caption(msg("E-mail"), msg("To find by.")),
        "phone": Caption(msg("Phone"), msg("To find by.")),
    }
    output_schema = or_null(MEMBER)

    type: Literal["find_member"]
    email: Text | None = None
    phone: Text | None = None

    def problems(self) -> Iterator[Problem]:
        if sum(field is not None for field in (self.member, self.email, self.phone)) > 1:
            yield Problem("", msg("give only one of 'member', 'email' and 'phone'"))

    def act(self, step: StepContext) -> tuple[Json, JsonObject | None]:
        members = step.world.members
        if address := self.email or self.phone:
            field, value = "email" if self.email else "phone", address.render(step)
            return {field: value}, members.find("email" if self.email else "phone", value)
        id = self.id(step)
        return {"member": id}, members.get(id)


class DeleteMember(_MemberAction):
    """Deletes a member, ends their other runs and erases their data from history."""

    label = msg("Delete member")
    summary = msg("Erases a member and their history")
    output_schema = object_of({"id": TEXT})

    type: Literal["delete_member"]

    def act(self, step: StepContext) -> tuple[Json, JsonObject]:
        id = self.id(step)
        step.world.members.delete(id, step.run)
        return None, {"id": id}
