"""Finds members for a person who types a few letters."""

from compasso.app.views import Page, page_of, stored
from compasso.core.values import JsonObject
from compasso.store.member_search import MemberSearch, cursor_of
from compasso.store.transaction import Paging, Transaction


def page(tx: Transaction, text: str, paging: Paging) -> Page[JsonObject]:
    return page_of(tx.use(MemberSearch).page(text.strip(), paging), paging, lambda row: stored(row.fields), cursor_of)
