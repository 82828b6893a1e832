"""What the filters that write for people share."""

import babel

from compasso.core.templates.frame import Frame

_LOCALES = {"en": babel.Locale("en", "US"), "pt-BR": babel.Locale("pt", "BR")}


def locale_of(frame: Frame, chosen: str | None) -> babel.Locale:
    return _LOCALES[chosen or frame.scope.locale]


def plain_spaces(text: str) -> str:
    """One no-break space takes an SMS out of the GSM alphabet, which more than halves what fits in it."""
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")
