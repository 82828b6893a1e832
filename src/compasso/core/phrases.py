"""What the parsers of hand-written values share."""

import json
import unicodedata

from compasso.core.values import Json

_LONGEST_QUOTE = 60
_LONGEST_PHRASE = 200


def quote(value: Json) -> str:
    """The value as an error message shows it, cut short if it is long."""
    text = repr(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def phrase_of(value: Json) -> str:
    """Short text in lower case, with single spaces and no accents. Any other value gives the empty phrase."""
    if not isinstance(value, str) or len(value) > _LONGEST_PHRASE:
        return ""
    letters = unicodedata.normalize("NFD", value.lower())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())
