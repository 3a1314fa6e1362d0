"""The network from which each open browser table was opened."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("network", sa.Text()))
    op.create_index("tables_network", "tables", ["network"])
