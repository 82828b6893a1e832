"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "actions",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("place", Id, nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("timeout", sa.Integer(), nullable=False),
        sa.Column("connection", Name, nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=True),
        sa.Column("deadline", sa.BigInteger(), nullable=True),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("lane", Name, nullable=False),
        sa.Column("queued_at", sa.BigInteger(), nullable=False),
        sa.Column("worker_id", Name, nullable=True),
        sa.Column("ticket", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("actions_by_run", "actions", ["run_id"])
    op.create_index(
        "actions_claimed",
        "actions",
        ["project_id", "worker_id"],
        sqlite_where=sa.text("worker_id IS NOT NULL"),
        postgresql_where=sa.text("worker_id IS NOT NULL"),
    )
    op.create_index(
        "actions_queued",
        "actions",
        ["project_id", "lane", "place", "id"],
        sqlite_where=sa.text("worker_id IS NULL"),
        postgresql_where=sa.text("worker_id IS NULL"),
    )
    op.create_table(
        "api_keys",
        sa.Column("id", Name, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("hash", Name, nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("user_id", Name, nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("hash"),
    )
    op.create_table(
        "apps",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("slug", Name, nullable=False),
        sa.Column("id", Id, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("published_at", sa.BigInteger(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "slug"),
    )
    op.create_table(
        "audit",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("number", Id, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor", Name, nullable=False),
        sa.Column("action", Name, nullable=False),
        sa.Column("target", Name, nullable=True),
        sa.Column("details", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "number"),
    )
    op.create_index("audit_by_time", "audit", ["project_id", "at"])
    op.create_table(
        "callbacks",
        sa.Column("run_id", Id, autoincrement=False, nullable=False),
        sa.Column("place", Name, nullable=False),
        sa.Column("step_id", Id, nullable=True),
        sa.Column("is_called", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("run_id", "place"),
    )
    op.create_table(
        "connections",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("name", Name, nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("shown", sa.Text(), nullable=False),
        sa.Column("sealed", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name"),
    )
    op.create_table(
        "early_notices",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("event_id", Name, nullable=False),
        sa.Column("place", Id, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("subject", Name, nullable=True),
        sa.Column("report", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "event_id"),
    )
    op.create_table(
        "entries",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("subject", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("key", Name, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "subject", "workflow_id", "key"),
    )
    op.create_table(
        "event_mentions",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("subject", Name, nullable=False),
        sa.Column("event_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "subject", "event_id"),
    )
    op.create_index("event_mentions_by_event", "event_mentions", ["event_id"])
    op.create_table(
        "events",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("name", Name, nullable=False),
        sa.Column("subject", Name, nullable=True),
        sa.Column("key", Name, nullable=True),
        sa.Column("given_id", Name, nullable=True),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("events_by_name", "events", ["project_id", "name", "at"])
    op.create_index(
        "events_by_subject",
        "events",
        ["project_id", "subject", "name", "at", "id"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index("events_in_order", "events", ["project_id", "id"])
    op.create_index(
        "events_once",
        "events",
        ["given_id", "project_id"],
        unique=True,
        sqlite_where=sa.text("given_id IS NOT NULL"),
        postgresql_where=sa.text("given_id IS NOT NULL"),
    )
    op.create_table(
        "facets",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("member_id", Name, nullable=False),
        sa.Column("field", Name, nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("text", Name, nullable=False),
        sa.Column("number", sa.Double(), nullable=True),
        sa.Column("day", sa.Integer(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("project_id", "member_id", "field", "place"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "feed_cursors",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("node", Name, nullable=False),
        sa.Column("source", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "workflow_id", "node", "source"),
    )
    op.create_index("feed_cursors_by_age", "feed_cursors", ["project_id", "at"])
    op.create_table(
        "field_names",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("name", Name, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name"),
    )
    op.create_table(
        "held_events",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("held_events_in_order", "held_events", ["project_id", "until"])
    op.create_table(
        "installation",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("test_clock", sa.BigInteger(), nullable=True),
        sa.Column("on_real_time", sa.Boolean(), nullable=False),
        sa.Column("key_check", sa.Text(), nullable=True),
        sa.Column("moved_to", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "listeners",
        sa.Column("run_id", Id, nullable=False),
        sa.Column("step_id", Id, nullable=False),
        sa.Column("event", Name, nullable=False),
        sa.Column("subject", Name, nullable=False),
        sa.Column("key", Name, nullable=True),
        sa.Column("project_id", Name, nullable=False),
        sa.PrimaryKeyConstraint("run_id", "step_id", "event"),
    )
    op.create_index("listeners_by_event", "listeners", ["project_id", "event", "subject"])
    op.create_table(
        "login_attempts",
        sa.Column("id", Name, nullable=False),
        sa.Column("email_hash", Name, nullable=False),
        sa.Column("client", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("login_attempts_by_client", "login_attempts", ["client"])
    op.create_index("login_attempts_by_email", "login_attempts", ["email_hash"])
    op.create_index("login_attempts_in_order", "login_attempts", ["at"])
    op.create_table(
        "members",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("id", Name, nullable=False),
        sa.Column("email", Name, nullable=True),
        sa.Column("phone", Name, nullable=True),
        sa.Column("telegram", Name, nullable=True),
        sa.Column("has_national_phone", sa.Boolean(), nullable=False),
        sa.Column("fields", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id"),
    )
    op.create_index(
        "members_by_email",
        "members",
        ["project_id", "email"],
        sqlite_where=sa.text("email IS NOT NULL"),
        postgresql_where=sa.text("email IS NOT NULL"),
    )
    op.create_index(
        "members_by_phone",
        "members",
        ["project_id", "phone"],
        sqlite_where=sa.text("phone IS NOT NULL"),
        postgresql_where=sa.text("phone IS NOT NULL"),
    )
    op.create_index(
        "members_by_telegram",
        "members",
        ["project_id", "telegram"],
        sqlite_where=sa.text("telegram IS NOT NULL"),
        postgresql_where=sa.text("telegram IS NOT NULL"),
    )
    op.create_table(
        "mentions",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("subject", Name, nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "subject", "run_id"),
    )
    op.create_index("mentions_by_run", "mentions", ["run_id"])
    op.create_table(
        "message_templates",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("id", Name, nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id"),
    )
    op.create_table(
        "notifications",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("recipient", Name, nullable=False),
        sa.Column("address", Name, nullable=False),
        sa.Column("run_id", Id, nullable=True),
        sa.Column("task_id", Id, nullable=True),
        sa.Column("subject", Name, nullable=True),
        sa.Column("read_by", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("notifications_by_address", "notifications", ["project_id", "address", "id"])
    op.create_index(
        "notifications_by_subject",
        "notifications",
        ["project_id", "subject"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index("notifications_in_order", "notifications", ["project_id", "id"])
    op.create_table(
        "opt_outs",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("digest", Name, nullable=False),
        sa.Column("channel", Name, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "digest", "channel"),
    )
    op.create_table(
        "pages",
        sa.Column("run_id", Id, nullable=False),
        sa.Column("list_id", Id, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("items", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("run_id", "list_id", "number"),
    )
    op.create_table(
        "passes",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("loop_id", Id, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("failed", sa.Boolean(), nullable=False),
        sa.Column("frame", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("passes_by_loop", "passes", ["run_id", "loop_id", "number"])
    op.create_table(
        "payloads",
        sa.Column("run_id", Id, autoincrement=False, nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("run_id"),
    )
    op.create_table(
        "projects",
        sa.Column("id", Name, nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("last_id", Id, nullable=False),
        sa.Column("clock", sa.BigInteger(), nullable=False),
        sa.Column("revision", Id, nullable=False),
        sa.Column("alarm_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "pseudonyms",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("digest", Name, nullable=False),
        sa.Column("linked_at", sa.BigInteger(), nullable=True),
        sa.Column("alias", Name, nullable=True),
        sa.Column("sealed_address", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("project_id", "digest"),
    )
    op.create_index("pseudonyms_by_age", "pseudonyms", ["project_id", "linked_at"])
    op.create_index("pseudonyms_by_alias", "pseudonyms", ["project_id", "alias"])
    op.create_table(
        "read_marks",
        sa.Column("user_id", Name, nullable=False),
        sa.Column("through_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("user_id"),
    )
    op.create_table(
        "receipts",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("key", Name, nullable=False),
        sa.Column("run_ids", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "key"),
    )
    op.create_index("receipts_by_expiry", "receipts", ["project_id", "expires_at"])
    op.create_table(
        "runs",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("subject", Name, nullable=True),
        sa.Column("key", Name, nullable=True),
        sa.Column("parent_id", Id, nullable=True),
        sa.Column("triggered_at", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("attention", sa.Boolean(), nullable=False),
        sa.Column("parked", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.Column("delete_at", sa.BigInteger(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("output", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "runs_by_key",
        "runs",
        ["key", "project_id"],
        sqlite_where=sa.text("key IS NOT NULL"),
        postgresql_where=sa.text("key IS NOT NULL"),
    )
    op.create_index(
        "runs_by_parent",
        "runs",
        ["parent_id"],
        sqlite_where=sa.text("parent_id IS NOT NULL"),
        postgresql_where=sa.text("parent_id IS NOT NULL"),
    )
    op.create_index("runs_by_project", "runs", ["project_id", "id"])
    op.create_index("runs_by_status", "runs", ["project_id", "status", "id"])
    op.create_index(
        "runs_by_subject",
        "runs",
        ["subject", "project_id", "id"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index("runs_by_version", "runs", ["version", "workflow_id", "project_id"])
    op.create_index("runs_by_workflow", "runs", ["project_id", "workflow_id", "id"])
    op.create_index(
        "runs_in_doubt",
        "runs",
        ["project_id", "ended_at"],
        sqlite_where=sa.text("attention AND ended_at IS NULL"),
        postgresql_where=sa.text("attention AND ended_at IS NULL"),
    )
    op.create_index(
        "runs_needing_attention",
        "runs",
        ["project_id", "id"],
        sqlite_where=sa.text("attention"),
        postgresql_where=sa.text("attention"),
    )
    op.create_index(
        "runs_to_delete",
        "runs",
        ["project_id", "delete_at"],
        sqlite_where=sa.text("delete_at IS NOT NULL"),
        postgresql_where=sa.text("delete_at IS NOT NULL"),
    )
    op.create_index(
        "runs_unfinished",
        "runs",
        ["project_id", "workflow_id", "id"],
        sqlite_where=sa.text("ended_at IS NULL"),
        postgresql_where=sa.text("ended_at IS NULL"),
    )
    op.create_table(
        "segments",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("id", Name, nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id"),
    )
    op.create_table(
        "sends",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("connection", Name, nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "connection", "number"),
    )
    op.create_index("sends_by_time", "sends", ["project_id", "connection", "at", "number"])
    op.create_table(
        "sent_messages",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("conversation", Name, nullable=False),
        sa.Column("sealed_address", sa.Text(), nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("subject", Name, nullable=True),
        sa.Column("key", Name, nullable=True),
        sa.Column("provider_id", Name, nullable=True),
        sa.Column("failure", Name, nullable=True),
        sa.Column("project_id", Name, nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("sent_messages_by_age", "sent_messages", ["project_id", "at"])
    op.create_index("sent_messages_by_conversation", "sent_messages", ["project_id", "conversation", "at", "id"])
    op.create_index(
        "sent_messages_by_provider",
        "sent_messages",
        ["project_id", "provider_id"],
        sqlite_where=sa.text("provider_id IS NOT NULL"),
        postgresql_where=sa.text("provider_id IS NOT NULL"),
    )
    op.create_index(
        "sent_messages_by_subject",
        "sent_messages",
        ["project_id", "subject"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index(
        "sent_messages_failed",
        "sent_messages",
        ["project_id", "failure", "at"],
        sqlite_where=sa.text("failure IS NOT NULL"),
        postgresql_where=sa.text("failure IS NOT NULL"),
    )
    op.create_table(
        "skips",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("node", sa.Text(), nullable=True),
        sa.Column("subject", Name, nullable=True),
        sa.Column("message", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "skips_by_subject",
        "skips",
        ["project_id", "subject", "id"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index("skips_by_workflow", "skips", ["project_id", "workflow_id", "id"])
    op.create_table(
        "steps",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("loop", sa.Text(), nullable=True),
        sa.Column("subject", Name, nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.Column("memo", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("log", sa.Text(), nullable=True),
        sa.Column("input", sa.Text(), nullable=True),
        sa.Column("output", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("steps_by_run", "steps", ["run_id", "id"])
    op.create_index(
        "steps_by_subject",
        "steps",
        ["subject"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_table(
        "sweeps",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("last_id", Id, nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("event_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("project_id"),
    )
    op.create_table(
        "tasks",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("subject", Name, nullable=True),
        sa.Column("assignees", sa.Text(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.Column("fields", sa.Text(), nullable=False),
        sa.Column("wording", sa.Text(), nullable=True),
        sa.Column("answers", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("tasks_by_run", "tasks", ["run_id"])
    op.create_index("tasks_by_status", "tasks", ["project_id", "status", "id"])
    op.create_index(
        "tasks_by_subject",
        "tasks",
        ["project_id", "subject"],
        sqlite_where=sa.text("subject IS NOT NULL"),
        postgresql_where=sa.text("subject IS NOT NULL"),
    )
    op.create_index("tasks_in_order", "tasks", ["project_id", "id"])
    op.create_table(
        "tokens",
        sa.Column("hash", Name, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("user_id", Name, nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_index("tokens_by_user", "tokens", ["user_id"])
    op.create_table(
        "tools",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("name", Name, nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("parameters", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name"),
    )
    op.create_table(
        "triggers",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("node", sa.Text(), nullable=True),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("config", sa.Text(), nullable=False),
        sa.Column("is_active", sa.Boolean(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("topic", Name, nullable=True),
        sa.Column("version", sa.Integer(), nullable=True),
        sa.Column("origin", sa.Text(), nullable=True),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("token_hash", sa.Text(), nullable=True),
        sa.Column("sealed_token", sa.Text(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("fired_for", sa.BigInteger(), nullable=True),
        sa.Column("scanned_to", Name, nullable=True),
        sa.Column("execution_count", sa.BigInteger(), nullable=False),
        sa.Column("last_triggered_at", sa.BigInteger(), nullable=True),
        sa.CheckConstraint("due_at > fired_for", name="triggers_fire_once"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "triggers_by_token",
        "triggers",
        ["token_hash"],
        unique=True,
        sqlite_where=sa.text("token_hash IS NOT NULL"),
        postgresql_where=sa.text("token_hash IS NOT NULL"),
    )
    op.create_index(
        "triggers_by_topic",
        "triggers",
        ["project_id", "type", "topic"],
        sqlite_where=sa.text("topic IS NOT NULL"),
        postgresql_where=sa.text("topic IS NOT NULL"),
    )
    op.create_index("triggers_by_workflow", "triggers", ["project_id", "workflow_id"])
    op.create_index(
        "triggers_due",
        "triggers",
        ["project_id", "type", "due_at", "id"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "troubles",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("kind", Name, nullable=False),
        sa.Column("times", sa.BigInteger(), nullable=False),
        sa.Column("first_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "workflow_id", "kind"),
    )
    op.create_table(
        "users",
        sa.Column("id", Name, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("email", Name, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("group_names", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("users_by_email", "users", ["email"])
    op.create_index("users_in_order", "users", ["project_id", "email"], unique=True)
    op.create_table(
        "versions",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("workflow_id", Name, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("saved_at", sa.BigInteger(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "workflow_id", "version"),
    )
    op.create_table(
        "wakeups",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        sa.Column("project_id", Name, nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("run_id", Id, nullable=False),
        sa.Column("cause", sa.SmallInteger(), nullable=False),
        sa.Column("step_id", Id, nullable=True),
        sa.Column("payload", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("wakeups_by_run", "wakeups", ["run_id"])
    op.create_index("wakeups_in_order", "wakeups", ["project_id", "due_at", "id"])
    op.create_table(
        "workers",
        sa.Column("id", Name, nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("takes_work", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "workflows",
        sa.Column("project_id", Name, nullable=False),
        sa.Column("id", Name, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("run_count", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id"),
    )
