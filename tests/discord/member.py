"""A person at their Discord client. They can do only what the client would let them."""

import asyncio
import time
from contextlib import suppress

from tests.discord.rest import AUTOCOMPLETE, CLICK, COMMAND, SUBMIT
from tests.discord.world import Act

_GROUP, _NUMBER, _USER = 2, 4, 6


class Member:
    """`where` is a channel, or their `dm`."""

    def __init__(self, discord, user):
        self._discord = discord
        self._world = discord.world
        self.user = user
        self.id = user.id
        self.name = user.name
        self.mention = f"<@{user.id}>"
        self.dm = self._world.dm_with(user)

    def __repr__(self):
        return self.name

    def close_dms(self, code=50278):
        """50278 is for DMs switched off, and 50007 for a blocked bot."""
        self.user.dm_error = code

    def open_dms(self):
        self.user.dm_error = 0

    def sees(self, where=None, *, ever=False):
        """The posts that this person can read, oldest first. With `ever`, deleted ones too."""
        return [
            post
            for post in self._world.posts
            if where in (None, post.conversation)
            and self.id in (post.readers or {self.id})
            and (ever or not (post.deleted or post.conversation.deleted))
        ]

    def offered(self, label, where=None):
        """The newest post and control with that label, or failing that, one that contains it."""
        found = [(post, c) for post in reversed(self.sees(where)) for c in post.controls]
        exact = [(post, c) for post, c in found if c.label == label]
        return next(iter(exact or [(post, c) for post, c in found if label in c.label]), None)

    async def type(self, where, text):
        if self._discord.mention in text and not where.has_bot:
            where.has_bot = True
            self._discord.gateway.emit(where.server, "THREAD_CREATE", where.json())
        post = self._world.add_post(where, self.user, {"content": text})
        self._discord.gateway.emit_post(post)
        return post

    async def command(self, where, text, **options):
        """Use `/werewolf`, picking the command from Discord's list by its name, in a group or not.

        Words after the first fill its options in order; or name them.
        """
        name, *words = text.split()
        declared = self._options(name)
        for key, option in declared.items():
            if words and (option["type"] != _NUMBER or words[0].lstrip("-").isdigit()):
                taken = len(words) if key == list(declared)[-1] else 1
                options[key], words = " ".join(words[:taken]), words[taken:]
        assert not words, f"/werewolf {name} takes only {list(declared)}"
        assert all(key in options for key in declared if declared[key]["required"])
        said = " ".join(["/werewolf", name, *map(str, options.values())])
        return await self._interact(COMMAND, where, self._command(name, options), said)

    async def autocomplete(self, where, name, option, typed, **others):
        """The (label, value) pairs offered."""
        assert self._options(name)[option].get("autocomplete")
        data = self._command(name, others | {option: typed}, focused=option)
        act = await self._interact(AUTOCOMPLETE, where, data, "")
        return [(choice["name"], choice["value"]) for choice in act.choices]

    async def click(self, label, where=None):
        """Press a button, or choose a menu's option, as soon as one has that label."""
        return await self.press(*await self._discord.until(lambda: self.offered(label, where)))

    async def press(self, post, control):
        """`control` may come from an old version of the post."""
        data = {"custom_id": control.custom_id, "component_type": 2}
        if control.value is not None:
            data |= {"component_type": 3, "values": [control.value]}
        return await self._interact(CLICK, post.conversation, data, f"[{control.label}]", post)

    async def submit(self, changes):
        """Send the open modal. `changes` maps a field's label to a text or an option's label."""
        modal, self.user.modal = await self._discord.until(lambda: self.user.modal), None
        opened = next(act for act in reversed(self._world.acts.values()) if act.modal is modal)
        labels = [field["label"] for field in modal["components"]]
        assert set(changes) <= set(labels), f"the modal has {labels}"
        filled = [
            {"type": 18, "component": _filled(field["component"], changes.get(field["label"]))}
            for field in modal["components"]
        ]
        data = {"custom_id": modal["custom_id"], "components": filled}
        return await self._interact(
            SUBMIT, opened.channel, data, f"submits {changes}", opened.clicked
        )

    def _listed(self, name):
        """The group that a subcommand is in, if any, and the subcommand."""
        (command,) = self._world.commands
        for entry in command["options"]:
            group = entry if entry["type"] == _GROUP else None
            for sub in entry["options"] if group else [entry]:
                if sub["name"] == name:
                    return group, sub
        raise AssertionError(f"Discord lists no command {name}")

    def _options(self, name):
        return {option["name"]: option for option in self._listed(name)[1]["options"]}

    def _command(self, name, given, focused=None):
        filled = []
        for key, value in given.items():
            kind = self._options(name)[key]["type"]
            if key != focused:
                value = {_NUMBER: int, _USER: lambda text: text.strip("<@>")}.get(kind, str)(value)
            filled.append({"name": key, "type": kind, "value": value, "focused": key == focused})
        chosen = {"name": name, "type": 1, "options": filled}
        if group := self._listed(name)[0]:
            chosen = {"name": group["name"], "type": _GROUP, "options": [chosen]}
        return {"id": "1", "name": self._world.commands[0]["name"], "type": 1, "options": [chosen]}

    async def _interact(self, kind, channel, data, deed, post=None):
        """Returns once it is answered, or Discord would say that it failed."""
        world, gateway = self._world, self._discord.gateway
        act = Act(world.new_id(), kind, self.user, channel, time.monotonic(), post)
        token = f"token-{act.id}"
        world.acts[token] = act
        if deed:
            world.record(self.user, f"{channel.name}, {self.name}", deed)
        event = {
            "id": act.id,
            "application_id": world.bot.id,
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "attachment_size_limit": 0,
            "channel": channel.json(),
            "locale": self.user.locale,
            "app_permissions": str(channel.permissions),
        }
        if channel.server:
            event |= {"guild_id": channel.server.id, "member": self.user.member()}
        else:
            event |= {"user": self.user.json()}
        if post:
            event |= {"message": world.json_of(post)}
        gateway.emit(channel.server, "INTERACTION_CREATE", event)
        with suppress(TimeoutError):
            await asyncio.wait_for(act.done.wait(), self._discord.rest.answer_within)
        if act.callback:
            with suppress(TimeoutError):
                await asyncio.wait_for(act.done.wait(), 5)
        return act


def _filled(field, value):
    known = {"type": field["type"], "custom_id": field["custom_id"]}
    if "options" not in field:
        text = field.get("value", "") if value is None else value
        assert len(text) <= field["max_length"]
        return known | {"value": text}
    options = field["options"]
    chosen = [o for o in options if (o["default"] if value is None else o["label"] == value)]
    assert chosen, f"no option {value!r}"
    return known | {"values": [chosen[0]["value"]]}
