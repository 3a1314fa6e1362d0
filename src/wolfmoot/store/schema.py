"""The tables as they are now. Each change needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)
from sqlalchemy.types import TypeEngine

metadata = MetaData()


def _key(name: str, kind: type[TypeEngine] = Text) -> Column:  # type: ignore[type-arg]
    return Column(name, kind, primary_key=True, autoincrement=False)


def _given(name: str, kind: type[TypeEngine] = Text) -> Column:  # type: ignore[type-arg]
    return Column(name, kind, nullable=False)


def _crc(name: str) -> Column:  # type: ignore[type-arg]
    """The checksum of the document in the column of this name. Null in a row of release 0.1."""
    return Column(f"{name}_crc", BigInteger)


tables = Table(
    "tables",
    metadata,
    _key("code"),
    _given("format", Integer),
    _given("status"),
    _given("surface"),
    _given("space"),
    # These two are set only while the table is open.
    Column("channel", Text),
    Column("host", Text),
    Column("due", Double),
    _given("document", LargeBinary),
    Column("state", LargeBinary),
    _crc("document"),
    _crc("state"),
    # No later than when it closed. Null while it is open, and once its history has been deleted.
    Column("closed", Double),
    # Set only while a browser table is open.
    Column("network", Text),
    Index("tables_closed", "closed"),
    Index("tables_channel", "channel", unique=True),
    Index("tables_host", "host"),
    Index("tables_network", "network"),
    Index("tables_due", "due"),
    Index("tables_status", "status"),
)

journal = Table(
    "journal",
    metadata,
    _key("code"),
    _key("position", Integer),
    _given("format", Integer),
    _given("entries", LargeBinary),
    _crc("entries"),
    sqlite_with_rowid=False,
)

# Apart from the journal, so that it can be erased.
talk = Table(
    "talk",
    metadata,
    _key("code"),
    _key("position", Integer),
    _given("seat", Integer),
    _given("text"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _given("lane"),
    _given("code"),
    _given("key"),
    _given("prompt"),
    _given("nonce"),
    _given("queued", Double),
    _given("sealed", Integer),
    _given("format", Integer),
    _given("envelope", LargeBinary),
    _given("message", LargeBinary),
    _crc("envelope"),
    _crc("message"),
    Index("outbox_lane", "lane", "id"),
    Index("outbox_code", "code"),
    sqlite_autoincrement=True,
)

posts = Table(
    "posts",
    metadata,
    _key("code"),
    _key("address"),
    _key("key"),
    _given("ref"),
    sqlite_with_rowid=False,
)

inbound = Table(
    "inbound",
    metadata,
    _key("id"),
    _given("seen", Double),
    Index("inbound_seen", "seen"),
    sqlite_with_rowid=False,
)

# `online` lists the surfaces from which that process can receive clicks.
servers = Table("servers", metadata, _key("id", Integer), _given("seen", Double), _given("online"))

# The process that is sending a lane's letters.
claims = Table("claims", metadata, _key("lane"), _given("server", Integer))

# The surfaces from which no process can receive clicks.
outages = Table("outages", metadata, _key("surface"), _given("since", Double))

channels = Table("channels", metadata, _key("channel"), _given("language"))

# `owner` is a person's key or a channel's, behind a word that says which.
setups = Table(
    "setups",
    metadata,
    _key("owner"),
    _key("game"),
    _given("format", Integer),
    _given("document", LargeBinary),
    _crc("document"),
)

# The bytes of damaged records. `owner` is a table's code or a setup's owner. `part` is the column
# that they were in, or their position in the journal.
set_aside = Table(
    "set_aside",
    metadata,
    _given("owner"),
    _given("kind"),
    _given("part"),
    _given("since", Double),
    Column("stored", LargeBinary),
    Index("set_aside_owner", "owner"),
)

# The name of every role, setting, event and step of the releases that have served this database.
vocabulary = Table("vocabulary", metadata, _key("word"))

people = Table(
    "people",
    metadata,
    _key("person"),
    _given("surface"),
    _given("space"),
    _given("account"),
    _given("name"),
    _given("nickname"),
    _given("last_seated", Double),
    _given("ranked_games", Integer),
    _given("ranked_wins", Integer),
    Index("people_account", "surface", "account"),
    Index("people_rank", "surface", "space", "ranked_wins"),
)

# The last five are set when the game ends.
seats = Table(
    "seats",
    metadata,
    _key("code"),
    _key("person"),
    Column("ended", Double),
    Column("game", Text),
    Column("team", Text),
    Column("role", Text),
    Column("won", Integer),
    Index("seats_person", "person", "ended"),
)

tallies = Table(
    "tallies",
    metadata,
    _key("person"),
    _key("game"),
    _key("team"),
    _key("role"),
    _given("games", Integer),
    _given("wins", Integer),
)

# `owner` is a channel, an evening or an invitation, behind a word that says which.
latest = Table("latest", metadata, _key("owner"), _given("code"))

# Who is pinged when a table opens in a channel.
subscribers = Table(
    "subscribers",
    metadata,
    _key("channel"),
    _key("person"),
    _given("account"),
    _given("name"),
    _given("pinged", Double),
    Index("subscribers_person", "person"),
)

# A person's latest link to their seat in an evening. `token` is a hash, and null once it is used.
links = Table(
    "links",
    metadata,
    _key("person"),
    _key("evening"),
    _given("account"),
    _given("code"),
    Column("token", Text),
    _given("expires", Double),
    Index("links_token", "token", unique=True),
)

# Who may be muted in a voice channel by our doing. `code` is the table for which that was done.
mutes = Table("mutes", metadata, _key("surface"), _key("space"), _key("account"), _given("code"))
