"""Someone using Slack. Each deed returns an `Act` once it is acknowledged, or is known lost."""

import html
import re

from tests.slack.webapi import Act
from tests.slack.workspace import TEAM

_MARKUP = re.compile(r"&lt;(@\w+)&gt;")
_EMOJI = {"🤖": ":robot_face:", "🐺": ":wolf:", "👋🏽": ":wave::skin-tone-4:", "🇹🇼": ":flag-tw:"}


def _coded(text):
    """Slack sends each emoji as its name."""
    for emoji, name in _EMOJI.items():
        text = text.replace(emoji, name)
    return text


class Person:
    def __init__(self, slack, account, name, locale, outsider):
        self._slack = slack
        self._space = slack.workspace
        self.id = account
        self.name = name
        self.real_name = f"Real {account}"
        self.handle = account.lower()
        self.locale = locale
        self.outsider = outsider
        """From another organisation, through Slack Connect."""
        self.disabled = False
        self.left = set()
        """The channels that this person is not in."""
        self.modal = None

    def __repr__(self):
        return f"Person({self.name!r})"

    @property
    def mention(self):
        return f"<@{self.id}>"

    @property
    def dm(self):
        return self._space.private([self.id])

    def outside(self, conversation):
        return conversation in self.left or self.id not in (conversation.members or {self.id})

    def sees(self, where=None, *, ever=False):
        """The posts that this person can read, oldest first. With `ever`, deleted ones too."""
        return [
            post
            for post in self._space.posts
            if where in (None, post.conversation)
            and post.only_for in ("", self.id)
            and (ever or not post.deleted)
            and not self.outside(post.conversation)
        ]

    def offered(self, label, where=None):
        """The newest post and control with that label, or failing that, one that contains it."""
        found = [(post, c) for post in reversed(self.sees(where)) for c in post.controls]
        exact = [(post, c) for post, c in found if c.label == label]
        return next(iter(exact or [(post, c) for post, c in found if label in c.label]), None)

    async def command(self, where, text):
        """Type `/werewolf` and the text."""
        assert not self.outsider, "Slack gives outsiders none of our commands"
        act = self._act(where)
        names = {"im": "directmessage", "mpim": "mpdm-a--b-1", "group": "privategroup"}
        payload = {
            "command": "/werewolf",
            "text": _MARKUP.sub(r"<\1|someone>", html.escape(_coded(text), quote=False)),
            "user_id": self.id,
            "user_name": self.handle,
            "team_id": TEAM,
            "channel_id": where.id,
            "channel_name": names.get(where.kind, where.name),
        }
        return await self._deliver(act, "slash_commands", payload)

    async def click(self, label, where=None):
        """Press a button, or choose a menu's option, as soon as one has that label."""
        return await self.press(*await self._slack.until(lambda: self.offered(label, where)))

    async def press(self, post, control):
        """`control` may come from an old version of the post, or from one meant for another."""
        act = self._act(post.conversation, post)
        action = {"block_id": control.block_id, "action_id": control.action_id}
        if control.menu:
            action |= {"type": "static_select", "selected_option": {"value": control.value}}
        else:
            action |= {"type": "button", "value": control.value}
        payload = {
            **self._interaction("block_actions"),
            "channel": {"id": post.conversation.id},
            "container": {"message_ts": post.ts, "is_ephemeral": bool(post.only_for)},
            "actions": [{**action, "action_ts": self._space.stamp()}],
        }
        return await self._deliver(act, "interactive", payload)

    async def submit(self, changes):
        """Send the open modal. `changes` maps a field's label to a text or an option's label."""
        view, self.modal = await self._slack.until(lambda: self.modal), None
        labels = [block["label"]["text"] for block in view["blocks"]]
        assert set(changes) <= set(labels), f"the modal has {labels}"
        values = {
            block["block_id"]: {block["element"]["action_id"]: _filled(block, changes.get(label))}
            for label, block in zip(labels, view["blocks"], strict=True)
        }
        act = self._act(self.dm)
        payload = {**self._interaction("view_submission"), "trigger_id": act.id}
        payload["view"] = {**view, "state": {"values": values}}
        act.acked = await self._slack.sockets.deliver("interactive", payload)
        return act

    async def type(self, where, text, **more):
        """`more` adds to the message event, as `thread_ts` or `subtype` would."""
        act = self._act(where)
        post = self._space.post(where, self.id, text, thread=more.get("thread_ts", ""))
        sent = _MARKUP.sub(r"<\1>", html.escape(_coded(text), quote=False))
        event = {"user": self.id, "text": sent, "ts": post.ts, **more}
        act.acked = await self._slack.message_event(where, event)
        return act

    def _act(self, where, clicked=None):
        act = Act(self, where, self._slack.clock(), clicked)
        self._slack.api.acts[act.id] = act
        return act

    def _interaction(self, kind):
        home = "TELSEWHERE" if self.outsider else TEAM
        user = {"id": self.id, "username": self.handle, "team_id": home}
        return {"type": kind, "user": user, "team": {"id": home}}

    async def _deliver(self, act, kind, payload):
        ways = {"response_url": f"{self._slack.url}/respond/{act.id}", "trigger_id": act.id}
        act.acked = await self._slack.sockets.deliver(kind, payload | ways)
        return act


def _filled(block, change):
    element = block["element"]
    if "options" in element:
        by_label = {option["text"]["text"]: option for option in element["options"]}
        chosen = element.get("initial_option") if change is None else by_label[change]
        state = {"selected_option": chosen}
    else:
        chosen = (element.get("initial_value") if change is None else change) or None
        assert len(chosen or "") <= element["max_length"], "Slack would not take so much"
        state = {"value": chosen and _coded(chosen)}
    assert chosen or block.get("optional"), f"Slack insists on {block['label']['text']}"
    return {"type": element["type"], **state}
