"""The latest table of each channel and evening, who is pinged when one opens, and seat links."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "latest",
        sa.Column("owner", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False),
    )
    op.create_table(
        "subscribers",
        sa.Column("channel", sa.Text(), primary_key=True),
        sa.Column("person", sa.Text(), primary_key=True),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("pinged", sa.Double(), nullable=False),
    )
    op.create_index("subscribers_person", "subscribers", ["person"])
    op.create_table(
        "links",
        sa.Column("person", sa.Text(), primary_key=True),
        sa.Column("evening", sa.Text(), primary_key=True),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=True),
        sa.Column("expires", sa.Double(), nullable=False),
    )
    op.create_index("links_token", "links", ["token"], unique=True)
