"""What comes back from a provider.

A *pseudonym* is an id by which WhatsApp names a person, beside their number or in place of it.
"""

from msgspec import Struct


class Received(Struct, frozen=True, tag_field="notice"):
    id: str
    address: str
    """Empty if the provider hides it."""
    text: str
    """What was typed, a caption, the label of the button that was pressed, or a reaction."""
    type: str
    name: str = ""
    quoted: str = ""
    """The provider's id of the message that it answers."""
    pseudonym: str = ""


class Undelivered(Struct, frozen=True, tag_field="notice"):
    """A message that the provider accepted, and then could not deliver."""

    id: str
    address: str
    code: str
    message: str


class Identified(Struct, frozen=True, tag_field="notice"):
    """The status of a message gives the pseudonym of its recipient."""

    id: str
    address: str
    pseudonym: str


Notice = Received | Undelivered | Identified
