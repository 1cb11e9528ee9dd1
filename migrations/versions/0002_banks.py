"""Trainers' question banks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "banks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("maker", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("problems", sa.JSON(), nullable=False),
        sa.Column("edit_digest", sa.Text(), nullable=True),
        sa.Column("copy_secret", sa.Text(), nullable=True),
        sa.Column("active_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["deck"], ["decks.id"], name=op.f("fk_banks_deck")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_banks")),
    )
    for column in ("maker", "deck", "active_at"):
        op.create_index(op.f(f"ix_banks_{column}"), "banks", [column])
    op.create_table(
        "bank_editors",
        sa.Column("bank", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["bank"], ["banks.id"], name=op.f("fk_bank_editors_bank"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("bank", "person", name=op.f("pk_bank_editors")),
    )
    op.create_index(op.f("ix_bank_editors_person"), "bank_editors", ["person"])
