"""What a workspace holds: conversations, their posts, and who can read each."""

from dataclasses import dataclass, field

from tests.slack import blockkit

BOT = "UBOT"
TEAM = "T1"


@dataclass(eq=False)
class Conversation:
    id: str
    name: str
    kind: str
    """Slack's `channel_type`: channel, group (a private channel), im or mpim."""
    members: frozenset[str] | None = None
    """None for a channel, which everyone is in."""
    invited: bool = True
    error: str = ""
    """Set it to one of Slack's error codes, such as is_archived, to refuse every post."""


@dataclass(frozen=True)
class Control:
    """A button, or one option of a menu."""

    label: str
    value: str
    block_id: str
    action_id: str
    menu: str | None = None
    """Its menu's placeholder."""

    @property
    def action(self):
        return self.value


@dataclass(frozen=True)
class Version:
    preview: str
    text: str
    blocks: list
    at: float

    @property
    def pings(self):
        return blockkit.pings(self.preview, self.blocks)

    @property
    def controls(self):
        found = []
        for block in (block for block in self.blocks if block["type"] == "actions"):
            for element in block["elements"]:
                ids = block["block_id"], element["action_id"]
                menu = element["placeholder"]["text"] if "options" in element else None
                options = element.get("options", [element])
                found += [Control(o["text"]["text"], o["value"], *ids, menu) for o in options]
        return found


@dataclass(eq=False)
class Post:
    """`text`, `preview`, `blocks`, `pings` and `controls` are those of its latest version."""

    conversation: Conversation
    ts: str
    author: str
    only_for: str = ""
    """The one account that sees it, if it is ephemeral."""
    thread: str = ""
    deleted: bool = False
    versions: list[Version] = field(default_factory=list)

    def __getattr__(self, name):
        return getattr(self.versions[-1], name)

    @property
    def controls(self):
        return [] if self.deleted else self.versions[-1].controls

    @property
    def labels(self):
        return [control.label for control in self.controls]

    @property
    def readers(self):
        """The accounts that can read it, or None if it is public."""
        return frozenset({self.only_for}) if self.only_for else self.conversation.members


class Workspace:
    def __init__(self, clock):
        self.clock = clock
        self.people = {}
        self.conversations = {}
        self.posts = []
        self._by_ts = {}
        self._last_micros = 0

    def add(self, name, kind, members=None, invited=True):
        # Real ids do not tell a conversation's kind either.
        made = Conversation(f"C{len(self.conversations) + 1:04}", name, kind, members, invited)
        self.conversations[made.id] = made
        return made

    def private(self, accounts):
        """The same people always get the same conversation with the bot."""
        members = frozenset(accounts)
        for conversation in self.conversations.values():
            if conversation.members == members:
                return conversation
        names = ", ".join(self.name_of(account) for account in sorted(members))
        return self.add(names, "im" if len(members) == 1 else "mpim", members)

    def name_of(self, known):
        found = self.people.get(known) or self.conversations.get(known)
        return found.name if found else {BOT: "Wolfmoot"}.get(known, known)

    def stamp(self):
        self._last_micros = max(self._last_micros + 1, int(self.clock() * 1_000_000))
        return f"{self._last_micros // 1_000_000}.{self._last_micros % 1_000_000:06}"

    def post(self, conversation, author, text, blocks=None, *, only_for="", thread=""):
        post = Post(conversation, self.stamp(), author, only_for, thread)
        self.revise(post, text, blocks)
        self.posts.append(post)
        self._by_ts[conversation.id, post.ts] = post
        return post

    def revise(self, post, text, blocks):
        shown = blockkit.words(blocks, self.name_of) if blocks else text
        post.versions.append(Version(text, shown, blocks or [], self.clock()))

    def find(self, channel, ts):
        return self._by_ts.get((channel, ts))

    def transcript(self, posts, *, edits=False):
        lines = []
        for post in posts:
            place = ("#" if post.conversation.members is None else "DM ") + post.conversation.name
            private = f", only for {self.name_of(post.only_for)}" if post.only_for else ""
            edited = f", edits: {len(post.versions) - 1}" if post.versions[1:] else ""
            gone = ", deleted" if post.deleted else ""
            lines.append(f"--- {self.name_of(post.author)} in {place}{private}{edited}{gone}")
            for n, version in enumerate(post.versions if edits else post.versions[-1:]):
                lines += ["  ~ edited to:"] if n else []
                lines += [f"    {line}" for line in _lines(version)]
        return "\n".join(lines)


def _lines(version):
    yield from version.text.split("\n")
    rows = {}
    for control in version.controls:
        rows.setdefault((control.block_id, control.menu), []).append(f"[{control.label}]")
    for (_, menu), labels in rows.items():
        yield (f"{menu} ▾ " if menu else "") + " ".join(labels)
