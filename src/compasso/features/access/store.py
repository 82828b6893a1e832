"""Stores users, API keys, sessions, one-time links and attempts to sign in.

Only the hash of a key or a token is stored. Sessions, links and attempts are on real time. A project has few users,
so a transaction that needs any of them reads them all.
"""

from typing import Literal

import sqlalchemy as sa

from compasso.base.json import decode, encode
from compasso.base.project import Role
from compasso.base.time.durations import DAY
from compasso.features.access.model import User, address_of
from compasso.store.db.clock import ClockStore
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, metadata, param, project_column
from compasso.store.db.transaction import Paging, Repository, Row, Transaction

users = sa.Table(
    "users",
    metadata,
    sa.Column("id", Name, primary_key=True),
    project_column(),
    sa.Column("email", Name, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("group_names", sa.Text, nullable=False),
    sa.Column("language", sa.Text),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("password_hash", sa.Text),
    sa.Column("former_emails", sa.Text, nullable=False, server_default="[]"),
    # Prevents two users of one project from sharing an e-mail.
    sa.Index("users_in_order", "project_id", "email", unique=True),
    sa.Index("users_by_email", "email"),
)

read_marks = sa.Table(  # how far each user has read the notifications
    "read_marks",
    metadata,
    sa.Column("user_id", Name, primary_key=True),
    sa.Column("through_id", Id, nullable=False),  # so that marking all as read is one write, however many there are
)


_ALL = Prepared(sa.select(users).where(users.c.project_id == param("project")).order_by(users.c.email))
_BY_ID = Prepared(sa.select(users).where(users.c.id == param("user")))


class UserStore(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._all: list[User] | None = None

    def all(self) -> list[User]:
        if self._all is None:
            self._all = [_user_of(row) for row in self.tx.rows(_ALL, project=self.tx.project_id)]
        return self._all

    def holding(self, address: str) -> list[User]:
        return [user for user in self.all() if address in user.addresses()]

    def forwarded(self, address: str) -> str:
        """Returns the present e-mail of the user who last had that one, or else the address as it is."""
        bare = address_of(address)
        if "@" not in bare or self.holding(bare):
            return address
        return next((user.email for user in self.all() if bare in user.former_emails), address)

    def page(self, paging: Paging) -> list[User]:
        query = sa.select(users).filter_by(project_id=self.tx.project_id)
        return [_user_of(row) for row in self.tx.page(query, users.c.email, paging)]

    def save(self, user: User) -> None:
        row = (user.id, self.tx.project_id, user.email, user.name, user.role, encode(user.groups), user.language)
        self.tx.upsert(users, [(*row, user.created_at, user.password_hash, encode(user.former_emails))])
        self._all = None

    def delete(self, id: str) -> None:
        self.tx.execute(users.delete().filter_by(project_id=self.tx.project_id, id=id))
        self.tx.execute(read_marks.delete().filter_by(user_id=id))
        self._all = None

    def find(self, id: str) -> User | None:
        """Returns the user with that id, in any project."""
        row = self.tx.first(_BY_ID, user=id)
        return _user_of(row) if row else None

    def accounts(self, email: str) -> dict[str, User]:
        """Returns the users with that e-mail, by project."""
        rows = self.tx.rows(sa.select(users).filter_by(email=email).order_by(users.c.project_id))
        return {row.project_id: _user_of(row) for row in rows}

    def most_accounts(self) -> int:
        """Returns the most projects that any one e-mail is in."""
        counts = sa.select(sa.func.count().label("accounts")).select_from(users).group_by(users.c.email).subquery()
        return int(self.tx.scalar(sa.select(sa.func.max(counts.c.accounts))) or 0)


def _user_of(row: Row) -> User:
    groups, former = tuple(decode(row.group_names)), tuple(decode(row.former_emails))
    return User(row.id, row.email, row.name, row.role, groups, row.language, row.created_at, row.password_hash, former)


api_keys = sa.Table(
    "api_keys",
    metadata,
    sa.Column("id", Name, primary_key=True),
    project_column(),
    sa.Column("hash", Name, nullable=False, unique=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("user_id", Name),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("made_by", Name),
)

_BY_HASH = Prepared(sa.select(api_keys).where(api_keys.c.hash == param("hash")))


class StoredKey(Named, frozen=True):
    id: str
    project_id: str
    role: Role
    name: str
    user_id: str | None
    created_at: int
    made_by: str | None


class KeyStore(Repository):
    def add(self, key: StoredKey, hash: str) -> None:
        row = key.id, key.project_id, hash, key.role, key.name, key.user_id, key.created_at, key.made_by
        self.tx.insert(api_keys, [row])

    def rename_maker(self, old: str, new: str) -> None:
        self.tx.execute(api_keys.update().filter_by(project_id=self.tx.project_id, made_by=old).values(made_by=new))

    def find(self, hash: str) -> StoredKey | None:
        """Returns the key with that hash, in any project."""
        return StoredKey.maybe(self.tx.first(_BY_HASH, hash=hash))

    def any_exists(self) -> bool:
        return self.tx.first(sa.select(api_keys.c.id).limit(1)) is not None

    def page(self, paging: Paging) -> list[StoredKey]:
        return StoredKey.each(
            self.tx.page(sa.select(api_keys).where(api_keys.c.project_id == self.tx.project_id), api_keys.c.id, paging)
        )

    def delete(self, id: str) -> StoredKey | None:
        return StoredKey.maybe(
            self.tx.first(api_keys.delete().filter_by(project_id=self.tx.project_id, id=id).returning(api_keys))
        )

    def delete_of_user(self, user_id: str) -> None:
        self.tx.execute(api_keys.delete().filter_by(project_id=self.tx.project_id, user_id=user_id))


Purpose = Literal["session", "setup", "password", "sign_in"]

_LONGEST_LIFETIME = 30 * DAY

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", Name, primary_key=True),
    project_column(),
    sa.Column("purpose", sa.Text, nullable=False),
    sa.Column("user_id", Name),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Index("tokens_by_user", "user_id"),
)

login_attempts = sa.Table(
    "login_attempts",
    metadata,
    sa.Column("id", Name, primary_key=True),
    sa.Column("email_hash", Name, nullable=False),  # people do type their passwords in the wrong box
    sa.Column("client", Name, nullable=False),
    sa.Column("at", Instant, nullable=False),
    sa.Index("login_attempts_by_email", "email_hash"),
    sa.Index("login_attempts_by_client", "client"),
    sa.Index("login_attempts_in_order", "at"),
)

_LIVE = Prepared(
    sa.select(tokens).where(
        tokens.c.hash == param("hash"), tokens.c.purpose == param("purpose"), tokens.c.expires_at > param("now")
    )
)


class StoredToken(Named, frozen=True):
    hash: str
    project_id: str
    user_id: str | None


class TokenStore(Repository):
    def add(self, hash: str, purpose: Purpose, user_id: str | None, expires_at: int) -> None:
        self.tx.execute(
            tokens.delete().filter_by(project_id=self.tx.project_id).where(tokens.c.expires_at < self._now())
        )
        self.tx.insert(tokens, [(hash, self.tx.project_id, purpose, user_id, expires_at)])

    def find(self, hash: str, purpose: Purpose) -> StoredToken | None:
        """Returns the token with that hash, in any project, if it has not expired."""
        return StoredToken.maybe(self.tx.first(_LIVE, hash=hash, purpose=purpose, now=self._now()))

    def delete(self, hash: str) -> None:
        self.tx.execute(tokens.delete().filter_by(hash=hash))

    def revoke(self, user_id: str | None, purpose: Purpose | None = None) -> None:
        """Deletes all of a user's tokens, or those of one purpose. Set-up links are no user's."""
        theirs = tokens.delete().filter_by(project_id=self.tx.project_id, user_id=user_id)
        self.tx.execute(theirs.filter_by(purpose=purpose) if purpose else theirs)

    def rewind(self, now: int, by: int) -> None:
        """Moves back, in all projects, the expiry of those that were issued while the clock was `by` ahead."""
        ahead = tokens.update().where(tokens.c.expires_at > now + _LONGEST_LIFETIME)
        self.tx.execute(ahead.values(expires_at=tokens.c.expires_at - sa.literal(by, sa.BigInteger)))

    def _now(self) -> int:
        return self.tx.use(ClockStore).real_time()


class LoginAttemptStore(Repository):
    """Stores attempts to sign in. They belong to no project, since whoever is signing in has yet to prove one."""

    def add(self, id: str, email_hash: str, client: str, at: int) -> None:
        self.tx.insert(login_attempts, [(id, email_hash, client, at)])

    def nth_latest(self, n: int, **matching: str) -> int | None:
        """Returns when the nth latest matching attempt was made. `matching` may hold `email_hash` and `client`."""
        query = sa.select(login_attempts.c.at).filter_by(**matching).order_by(login_attempts.c.at.desc())
        at: int | None = self.tx.scalar(query.offset(n - 1).limit(1))
        return at

    def forgive(self, **matching: str) -> None:
        self.tx.execute(login_attempts.delete().filter_by(**matching))

    def forget_outside(self, since: int, until: int) -> None:
        """Deletes the attempts outside a span of time. Those after `until` were counted while the clock was ahead."""
        self.tx.execute(login_attempts.delete().where(login_attempts.c.at <= since))
        self.tx.execute(login_attempts.delete().where(login_attempts.c.at > until))
