"""Warns of a message that Meta will not deliver, since it is free text to someone who may not have written lately."""

from compasso.base.i18n import msg
from compasso.engine.definitions import serving
from compasso.features.messaging.envelope import Envelope
from compasso.integrations.connection_types import ConnectionTypes, channel_class_of
from compasso.store.connections import ConnectionStore
from compasso.store.db.transaction import Transaction


def window_warning(tx: Transaction, kinds: ConnectionTypes, node: object) -> str | None:
    """Says nothing of a node with a shared template, or whose connection is known only in a run."""
    if not isinstance(node, Envelope) or "whatsapp" not in node.channel or node.whatsapp_template or node.template:
        return None
    if node.connection and not node.connection.constant:
        return None
    types = {one.name: one.type for one in serving(kinds, tx.use(ConnectionStore).all(), "whatsapp")}
    default = next(iter(types.values()), "")
    type = types.get(node.connection.constant or "", default) if node.connection else default
    if not channel_class_of(kinds, type).needs_templates:
        return None
    return msg(
        "Meta delivers this text only to those who have written to you in the last 24 hours; "
        "to reach the others, give a template that Meta has approved"
    )
