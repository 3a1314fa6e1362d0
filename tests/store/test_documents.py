"""Documents of an older format are read as today's, with nothing lost."""

import json

from wolfmoot.model.table import ComputerTurns, JournalCounts, Progress
from wolfmoot.store import documents
from wolfmoot.store.documents import Stored

LOBBY = {
    "code": "abc",
    "channel": {"surface": "slack", "space": "T1", "id": "C1"},
    "game": "classic",
    "language": "en",
    "host": None,
    "players": [],
    "touched": 1.5,
}


def test_a_table_of_format_1_keeps_every_field():
    flat = {
        **{"entries": 1, "restarted_at": 2, "talked": 3, "erasures": 4},
        **{"bot_seed": "s", "bots_at": 5.5, "quiet_until": 6.5, "bot_turns": 7},
        **{"dawned": 8.5, "answered_on": 9, "unreachable": True},
    }

    table = documents.read_table(Stored(1, json.dumps(LOBBY | flat).encode()))

    assert table.journal == JournalCounts(length=1, restarted_at=2, erasures=4)
    assert table.computer == ComputerTurns(seed="s", due=5.5, quiet_until=6.5, taken=7)
    assert table.progress == Progress(dawned=8.5, answered_on=9, unreachable=True)
    assert documents.read_table(Stored(documents.FORMAT, documents.write(table))) == table
