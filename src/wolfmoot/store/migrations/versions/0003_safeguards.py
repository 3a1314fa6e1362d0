"""Checksums, a place for damaged records, the vocabulary, and when each game closed."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, column in (
        ("tables", "document"),
        ("tables", "state"),
        ("journal", "entries"),
        ("outbox", "envelope"),
        ("outbox", "message"),
        ("setups", "document"),
    ):
        op.add_column(table, sa.Column(f"{column}_crc", sa.BigInteger()))
    op.add_column("tables", sa.Column("closed", sa.Double()))
    op.create_index("tables_closed", "tables", ["closed"])
    # The clean-up reads the real time from the table's document, and corrects this.
    op.execute("UPDATE tables SET closed = 0 WHERE status IN ('over', 'cancelled')")
    # Release 0.1 did not note when a visitor chose a name, so their 30 days begin now.
    seen = sa.text("UPDATE people SET last_seated = :now WHERE surface = 'web' AND last_seated = 0")
    op.execute(seen.bindparams(now=time.time()))
    op.create_table(
        "set_aside",
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("stored", sa.LargeBinary()),
    )
    op.create_index("set_aside_owner", "set_aside", ["owner"])
    op.create_table("vocabulary", sa.Column("word", sa.Text(), primary_key=True))
