"""What the stand-in knows: servers, channels, people, and every message with all its edits."""

import asyncio
import re
from dataclasses import dataclass, field

VIEW, SEND, EMBED, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 14, 1 << 38
INVITED = VIEW | SEND | EMBED | SEND_IN_THREADS
CONNECT, MUTE_MEMBERS = 1 << 20, 1 << 22
TO_MUTE = VIEW | CONNECT | MUTE_MEMBERS
EPHEMERAL = 64
_EPOCH_MS = 1_420_070_400_000


class Refusal(Exception):
    """An error response."""

    def __init__(self, status, code, text=""):
        super().__init__(text)
        self.status, self.code, self.text = status, code, text


@dataclass(eq=False)
class User:
    id: str
    name: str
    locale: str = "en-US"
    bot: bool = False
    dm_error: int = 0
    """The code with which a DM to them fails."""
    modal: dict | None = None

    def json(self):
        return {
            "id": self.id,
            "username": f"user{self.id[-5:]}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member(self):
        return {"user": self.json(), "roles": [], "flags": 0}


@dataclass(eq=False)
class Server:
    id: str
    bot_role: str
    has_bot: bool = True
    granted: int = INVITED
    """The permissions of the bot's role."""


@dataclass(eq=False)
class Channel:
    id: str
    name: str
    server: Server | None = None
    recipient: User | None = None
    parent: "Channel | None" = None
    """Set for a thread."""
    denied: int = 0
    deleted: bool = False
    private: bool = False
    """A private thread. Neither this nor `locked` shows in an interaction's permissions."""
    locked: bool = False
    has_bot: bool = True
    """False for a private thread that the bot has not been added to."""
    voice: bool = False

    @property
    def permissions(self):
        return (self.server.granted if self.server else INVITED) & ~(self.parent or self).denied

    def json(self):
        if self.recipient:
            return {"id": self.id, "type": 1, "recipients": [self.recipient.json()]}
        common = {"id": self.id, "guild_id": self.server.id, "name": self.name}
        if self.parent:
            stamp = "2026-01-01T00:00:00+00:00"
            state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": stamp}
            counts = {"message_count": 0, "member_count": 0, "owner_id": "1"}
            return (
                common
                | counts
                | {"type": 12 if self.private else 11, "parent_id": self.parent.id}
                | {"thread_metadata": state | {"locked": self.locked}}
            )
        denial = {"id": self.server.id, "type": 0, "allow": "0", "deny": str(self.denied)}
        kind = {"type": 2, "bitrate": 64_000, "user_limit": 0} if self.voice else {"type": 0}
        return common | kind | {"position": 0, "permission_overwrites": [denial]}


@dataclass(frozen=True)
class Control:
    """A button, or one option of a menu."""

    label: str
    custom_id: str
    value: str | None = None
    """Set for an option."""

    @property
    def action(self):
        return self.value or self.custom_id


@dataclass(frozen=True)
class Version:
    body: dict
    at: float

    @property
    def text(self):
        return text_of(self.body)

    @property
    def preview(self):
        """What a phone's notification would show: the content, or failing that the embed."""
        return self.body.get("content") or self.text

    @property
    def pings(self):
        return _pinged(self.body)

    @property
    def controls(self):
        return [
            Control(choice["label"], part["custom_id"], choice.get("value"))
            for row in self.body.get("components") or ()
            for part in row["components"]
            for choice in part.get("options", [part])
        ]

    @property
    def labels(self):
        return [control.label for control in self.controls]


@dataclass(eq=False)
class Post:
    """`text`, `preview`, `pings`, `controls`, `labels` and `body` are its latest version's."""

    id: str
    conversation: Channel
    author: str
    versions: list[Version]
    only_for: str = ""
    """The one account that sees it, if it is ephemeral."""
    deleted: bool = False

    def __getattr__(self, name):
        return getattr(self.versions[-1], name)

    @property
    def controls(self):
        return [] if self.deleted else self.versions[-1].controls

    @property
    def readers(self):
        """The accounts that can read it, or None if it is public."""
        recipient = self.conversation.recipient
        reader = self.only_for or (recipient and recipient.id)
        return frozenset({reader}) if reader else None


@dataclass(eq=False)
class Act:
    """An interaction, and what the bot has done about it so far."""

    id: str
    kind: int
    user: User
    channel: Channel
    began: float
    clicked: Post | None = None
    """The message that was clicked, or from which the modal was opened."""
    callback: int = 0
    """The type of the first response."""
    posts: list[Post] = field(default_factory=list)
    modal: dict | None = None
    choices: list[dict] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def acked(self):
        """False where Discord would show "This interaction failed", or is still loading."""
        return self.done.is_set()

    @property
    def text(self):
        return "\n".join(post.text for post in self.posts if not post.deleted)


def text_of(body):
    """The words of a message as they appear: no escapes, and no marks for bold."""
    embeds = body.get("embeds") or ()
    texts = [body.get("content"), *(e.get(k) for e in embeds for k in ("title", "description"))]
    markup = "\n".join(filter(None, texts))
    return re.sub(r"\\([^\w\s]|_)|\*\*", lambda found: found[1] or "", markup)


def _shown(body):
    rows = [
        " ".join(
            f"[{part['label']}]"
            if part["type"] == 2
            else f"[{part.get('placeholder')} ▾ {' | '.join(o['label'] for o in part['options'])}]"
            for part in row["components"]
        )
        for row in body.get("components") or ()
    ]
    return "\n".join([text_of(body), *rows]).strip()


class World:
    def __init__(self, now):
        self.now = now
        self._last_id = 0
        self.bot = User(self.new_id(), "Wolfmoot", bot=True)
        self.token = "stand-in.bot.token"
        self.users = {self.bot.id: self.bot}
        self.servers = {}
        self.channels = {}
        self.posts = []
        self.posts_by_id = {}
        self.acts = {}
        """By interaction token."""
        self.commands = []
        self.content_intent = True
        self.violations = []
        self.log = []
        """For the transcript: (readers or None, heading, text, whether it is an edit)."""
        self._dms = {}

    def new_id(self):
        self._last_id = max(self._last_id + 1, (int(self.now() * 1000) - _EPOCH_MS) << 22)
        return str(self._last_id)

    def dm_with(self, user):
        if user not in self._dms:
            channel = Channel(self.new_id(), f"DM {user.name}", recipient=user)
            self._dms[user] = self.channels[channel.id] = channel
        return self._dms[user]

    def add_post(self, channel, author, body, only_for=""):
        post = Post(self.new_id(), channel, author.id, [Version(body, self.now())], only_for)
        self.posts.append(post)
        self.posts_by_id[post.id] = post
        self._note(post, "" if author.bot else f", {author.name} types")
        return post

    def edit_post(self, post, body):
        post.versions.append(Version(post.body | body, self.now()))
        self._note(post, ", edited")

    def _note(self, post, what):
        only = f", only for {self.users[post.only_for].name}" if post.only_for else ""
        heading = post.conversation.name + only + what
        self.log.append((post.readers, heading, _shown(post.body), len(post.versions) > 1))

    def record(self, user, heading, text):
        """Something that one person did or was shown, and that leaves no message."""
        self.log.append(({user.id}, heading, text, False))

    def json_of(self, post):
        return {
            "id": post.id,
            "channel_id": post.conversation.id,
            "author": self.users[post.author].json(),
            "type": 0,
            "content": post.body.get("content") or "",
            "embeds": post.body.get("embeds") or [],
            "components": post.body.get("components") or [],
            "flags": EPHEMERAL if post.only_for else 0,
        }

    def transcript(self, reader, edits):
        def name(found):
            known = self.users.get(found[2]) or self.channels.get(found[2])
            return found[1] + known.name.lstrip("#") if known else found[0]

        entries = (
            f"[{heading}] " + text.replace("\n", "\n    ")
            for readers, heading, text, is_edit in self.log
            if (edits or not is_edit) and not (reader and readers and reader not in readers)
        )
        return re.sub(r"<([@#])(\d+)>", name, "\n".join(entries))


def _pinged(body):
    """Whom a message notifies. Embeds never do."""
    content = body.get("content") or ""
    allowed = body.get("allowed_mentions") or {"parse": ["users", "roles", "everyone"]}
    parse, listed = allowed.get("parse", ()), set(map(str, allowed.get("users", ())))
    users = {one for one in re.findall(r"<@!?(\d+)>", content) if "users" in parse or one in listed}
    roles = re.findall(r"<@&(\d+)>", content) if "roles" in parse else ()
    everyone = re.findall(r"@(everyone|here)", content) if "everyone" in parse else ()
    return frozenset({*users, *roles, *everyone})
