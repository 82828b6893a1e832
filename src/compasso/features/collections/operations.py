"""Changes records, and publishes the events that say so."""

from collections.abc import Iterator, Sequence

from compasso.base.errors import Conflict, Invalid, NotFound
from compasso.base.i18n import msg
from compasso.base.json import JsonObject
from compasso.core.run.state import Run
from compasso.engine.batch import Batch
from compasso.engine.events import Publisher
from compasso.engine.feature import features_of
from compasso.features.collections.model import changed, read_id
from compasso.features.collections.store import RecordQueries
from compasso.features.collections.withdrawal import Withdrawal
from compasso.features.dates import Agenda
from compasso.features.records import Collection, CollectionStore, Filing, RecordStore, differing
from compasso.store.db.id_ranges import IDS_PER_PROJECT
from compasso.store.db.transaction import Transaction


def require_collection(tx: Transaction, id: str) -> Collection:
    if collection := tx.use(CollectionStore).get(id):
        return collection
    raise NotFound(msg("there is no collection {id}", id=repr(id)))


def require_record(tx: Transaction, collection_id: str, id: str) -> JsonObject:
    require_collection(tx, collection_id)
    if record := tx.use(RecordStore).get(collection_id, id):
        return record
    raise NotFound(msg("{collection} has no record {id}", collection=repr(collection_id), id=repr(id)))


class Records:
    """Bad values raise a `Refusal` before anything is written. `cause` is the run that makes a change, if one does."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._store = batch.tx.use(RecordStore)

    def draft(self, collection_id: str, fields: JsonObject) -> JsonObject:
        """Returns the record that `create` would store."""
        batch, collection = self._batch, require_collection(self._batch.tx, collection_id)
        try:
            id = self._new_id() if fields.get("id") is None else read_id(fields["id"])
        except ValueError as error:
            raise Invalid.at("id", str(error)) from None
        if self._store.get(collection_id, id):
            raise Conflict(msg("{collection} has a record {id} already", collection=repr(collection_id), id=repr(id)))
        return changed(collection, {"id": id}, {**fields, "id": id}, batch.project, self._store.has, is_new=True)

    def amended(self, collection_id: str, id: str, changes: JsonObject) -> JsonObject:
        """Returns the record as `update` would leave it."""
        tx, project = self._batch.tx, self._batch.project
        collection, record = require_collection(tx, collection_id), require_record(tx, collection_id, id)
        return changed(collection, record, changes, project, self._store.has, is_new=False)

    def create(self, collection_id: str, fields: JsonObject, cause: Run | None, *, publish: bool = True) -> JsonObject:
        self.put(collection_id, [record := self.draft(collection_id, fields)], cause, publish=publish)
        return record

    def update(self, collection_id: str, id: str, changes: JsonObject, cause: Run | None) -> JsonObject:
        self.put(collection_id, [record := self.amended(collection_id, id, changes)], cause)
        return record

    def put(
        self, collection_id: str, records: Sequence[JsonObject], cause: Run | None, *, publish: bool = True
    ) -> None:
        """Stores records that have been checked. Without `publish`, they start no run until a date of theirs comes."""
        collection, agenda = require_collection(self._batch.tx, collection_id), self._batch.use(Agenda)
        pairs = ((self._store.get(collection_id, after["id"]) or {}, after) for after in records)
        changes = [(before, after) for before, after in pairs if differing(before, after)]
        moves, withdrawal = list(changes), Withdrawal(self._batch, collection_id, cause, is_published=publish)
        for place, (before, after) in enumerate(changes):
            self._file(collection_id, collection, after)
            if before:
                withdrawal.of_changed(collection, before, after)
                self._note_own_change(collection_id, before, after, cause)
            if before and collection.member_of(before) != collection.member_of(after):
                agenda.forget(collection_id, [after["id"]])
                moves[place] = {}, after  # the date is new to its new member
            if publish:
                self._publish(collection_id, before, after, cause)
        agenda.follow(collection_id, moves, cause, fires_at_once=publish)

    def delete(self, collection_id: str, id: str, cause: Run | None, *, publish: bool = True) -> JsonObject:
        record = require_record(self._batch.tx, collection_id, id)
        self.remove(collection_id, [id])
        Withdrawal(self._batch, collection_id, cause, is_published=publish).of_deleted(id)
        self._note_own_change(collection_id, record, {}, cause)
        if publish:
            self._publish(collection_id, record, {}, cause)
        return record

    def remove(self, collection_id: str, ids: Sequence[str]) -> None:
        """Deletes records with no event."""
        self._store.delete(collection_id, ids)
        self._batch.use(Agenda).forget(collection_id, ids)

    def rewrite(self, collection_id: str, records: Sequence[JsonObject]) -> None:
        """Stores records whose form has changed and whose meaning has not, so there is no event."""
        collection = require_collection(self._batch.tx, collection_id)
        changes = [(self._store.get(collection_id, record["id"]) or {}, record) for record in records]
        for record in records:
            self._file(collection_id, collection, record)
        self._batch.use(Agenda).follow(collection_id, changes, None, fires_at_once=False)

    def _note_own_change(self, collection_id: str, before: JsonObject, after: JsonObject, cause: Run | None) -> None:
        if cause and cause.state.record == (collection_id, before["id"]):
            for on_change in features_of(self._batch).on_change_by_run:
                on_change(self._batch, cause, collection_id, before["id"], differing(before, after))

    def _new_id(self) -> str:
        """Ids sort in the order of creation. The letter keeps a spreadsheet from taking one for a number."""
        return f"r{self._batch.new_id() % IDS_PER_PROJECT:010x}{self._batch.new_secret()[:9]}"

    def _file(self, collection_id: str, collection: Collection, record: JsonObject) -> None:
        self._store.save(collection_id, record, Filing(member_id=collection.member_of(record)))

    def _publish(self, collection_id: str, before: JsonObject, after: JsonObject, cause: Run | None) -> None:
        what, data, record = "created" if after else "deleted", after or before, after or before
        if before and after:
            names = differing(before, after)
            values = {"changed": after, "previous": before}
            what, data = "updated", {key: {name: one.get(name) for name in names} for key, one in values.items()}
        batch, id = self._batch, record["id"]
        member_id = require_collection(batch.tx, collection_id).member_of(record)
        event = batch.use(Publisher).publish(
            f"{collection_id}.{what}", member_id, id, data, cause, record=(collection_id, id)
        )
        for run in event.runs:
            if member_id and run.subject != member_id:
                batch.members.mention(member_id, run.id)


def erase_member(batch: Batch, member_id: str, aliases: Sequence[str]) -> None:
    """Deletes a member's records, and takes them out of the records that only name them."""
    ids: dict[str, list[str]] = {}
    for collection_id, id in batch.tx.use(RecordQueries).ids_of_member(member_id):
        ids.setdefault(collection_id, []).append(id)
    for collection_id, theirs in ids.items():
        batch.use(Records).remove(collection_id, theirs)
    for collection_id, field, records in _naming(batch, member_id):
        emptied = [{name: value for name, value in record.items() if name != field} for record in records]
        batch.use(Records).rewrite(collection_id, emptied)


def merge_member(batch: Batch, old: str, new: str) -> None:
    for collection_id, field, records in _naming(batch, old):
        batch.use(Records).rewrite(collection_id, [{**record, field: new} for record in records])


def _naming(batch: Batch, member_id: str) -> Iterator[tuple[str, str, list[JsonObject]]]:
    """Yields each field of type `member`, after its collection, with the records in which it names the member."""
    store = batch.tx.use(RecordStore)
    for collection_id, collection in batch.tx.use(CollectionStore).all().items():
        for field in (field.name for field in collection.fields if field.type == "member"):
            store.prefetch(collection_id, ids := batch.tx.use(RecordQueries).ids_with(collection_id, field, member_id))
            found = (store.get(collection_id, id) or {} for id in ids)
            yield collection_id, field, [record for record in found if record.get(field) == member_id]
