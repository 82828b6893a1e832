"""What a form calls each type's own fields."""

from compasso.core.catalogue.shared import Caption

FIELDS: dict[str, dict[str, Caption]] = {}
