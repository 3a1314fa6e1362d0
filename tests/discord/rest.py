"""The stand-in's REST API: the calls that Wolfmoot makes, and no others."""

import asyncio
import time
from collections import Counter
from functools import partial
from urllib.parse import unquote

from aiohttp import web

from tests.discord import limits
from tests.discord.traffic import RateLimits, reply
from tests.discord.world import EMBED, EPHEMERAL, SEND, SEND_IN_THREADS, VIEW, Refusal

_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
ROUTES = {
    "login": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "find_gateway": ("GET", "/gateway/bot"),
    "register": ("PUT", "/applications/{application_id}/commands"),
    "open_dm": ("POST", "/users/@me/channels"),
    "post": ("POST", "/channels/{channel_id}/messages"),
    "edit": ("PATCH", _MESSAGE),
    "delete": ("DELETE", _MESSAGE),
    "mute": ("PATCH", "/guilds/{guild_id}/members/{user_id}"),
    "callback": ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    "follow_up": ("POST", _WEBHOOK),
    "edit_original": ("PATCH", _WEBHOOK + "/messages/@original"),
    "delete_original": ("DELETE", _WEBHOOK + "/messages/@original"),
}
_BY_INTERACTION_TOKEN = ("callback", "follow_up", "edit_original", "delete_original")
COMMAND, CLICK, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
_CALLBACKS = {COMMAND: (4, 5, 9), CLICK: (4, 5, 6, 7, 9), AUTOCOMPLETE: (8,), SUBMIT: (4, 5, 6, 7)}


class Rest:
    def __init__(self, world, gateway, time_scale, latency):
        self._latency = latency
        self.world = world
        self.gateway = gateway
        self.calls = Counter()
        self.limited = Counter()
        self.statuses = Counter()
        self.faults = []
        self.answer_within = 3.0
        self.identifies_left = 1000
        self.endpoint_url = None
        self.rates = RateLimits(time_scale)
        self._openapi = limits.openapi_path()
        self._nonces = {}

    def routes(self, prefix):
        known = [
            web.route(method, prefix + path, partial(self._serve, call))
            for call, (method, path) in ROUTES.items()
        ]
        return [*known, web.route("*", "/{rest:.*}", self._unknown)]

    async def _unknown(self, request):
        self.world.violations.append(f"unknown route {request.method} {request.path}")
        return reply({"code": 0, "message": "404: Not Found"}, 404)

    async def _serve(self, call, request):
        try:
            body = await request.json() if request.can_read_body else None
        except ConnectionError:
            return web.Response(status=400)
        if self._latency:
            await asyncio.sleep(self._latency)
        if call == "mute":
            await self.gateway.voice.open.wait()
        self.calls[call] += 1
        handle = partial(self._handle, call, request, body)
        channel_id = request.match_info.get("channel_id")
        fault = next((fault for fault in self.faults if fault.strikes(call, channel_id)), None)
        response = await fault.spoil(request, handle) if fault else handle()
        self.statuses[response.status] += 1
        return response

    def _handle(self, call, request, body):
        headers = {}
        if call not in _BY_INTERACTION_TOKEN:
            if request.headers.get("Authorization") != f"Bot {self.world.token}":
                return reply({"code": 0, "message": "401: Unauthorized"}, 401)
            within = map(request.match_info.get, ("channel_id", "guild_id"))
            limited, headers = self.rates.admit(call, *within)
            if limited is not None:
                self.limited[call] += 1
                limited.headers.update(headers)
                return limited
        try:
            if self._openapi:
                self._require(limits.against_openapi(self._openapi, *ROUTES[call], body))
            if call == "mute":
                body = body, unquote(request.headers.get("X-Audit-Log-Reason", ""))
            data = getattr(self, f"_{call}")(body, **request.match_info)
        except Refusal as refusal:
            return reply({"code": refusal.code, "message": refusal.text}, refusal.status, headers)
        return (
            web.Response(status=204, headers=headers) if data is None else reply(data, 200, headers)
        )

    def _require(self, problems):
        if problems := list(problems):
            self.world.violations += problems
            raise Refusal(400, 50035, "; ".join(problems))

    def _login(self, _):
        return self.world.bot.json()

    def _application(self, _):
        return {
            "id": self.world.bot.id,
            "name": "Wolfmoot",
            "description": "",
            "icon": None,
            "bot_public": False,
            "bot_require_code_grant": False,
            "owner": self.world.bot.json(),
            "verify_key": "",
            "flags": 1 << 19 if self.world.content_intent else 0,
            "interactions_endpoint_url": self.endpoint_url,
        }

    def _find_gateway(self, _):
        limit = {
            "total": 1000,
            "remaining": self.identifies_left,
            "reset_after": 43_200_000,
            "max_concurrency": 1,
        }
        url, shards = self.gateway.advertised_url, self.gateway.shards
        return {"url": url, "shards": shards, "session_start_limit": limit}

    def _register(self, body, application_id):
        self._require(limits.in_commands(body))
        self.world.commands = body
        return [command | {"id": "1", "application_id": application_id} for command in body]

    def _open_dm(self, body):
        user = self.world.users.get(str(body["recipient_id"]))
        if user is None:
            raise Refusal(400, 50033)
        return self.world.dm_with(user).json()

    def _channel(self, channel_id):
        channel = self.world.channels.get(channel_id)
        if channel is None or channel.deleted:
            raise Refusal(404, 10003)
        within = channel.server is None or (channel.server.has_bot and channel.has_bot)
        if not (within and channel.permissions & VIEW):
            raise Refusal(403, 50001)
        if channel.locked:
            raise Refusal(403, 160005)
        return channel

    def _post(self, body, channel_id):
        channel = self._channel(channel_id)
        self._require(limits.in_message(body))
        if channel.recipient and channel.recipient.dm_error:
            raise Refusal(403, channel.recipient.dm_error)
        needed = (SEND_IN_THREADS if channel.parent else SEND) | (EMBED * bool(body.get("embeds")))
        if needed & ~channel.permissions:
            raise Refusal(403, 50013)
        # As on Discord, a nonce is matched whatever the channel, and for a few minutes only.
        earlier, at = self._nonces.get(body.get("nonce"), (None, 0))
        if earlier and body.get("enforce_nonce") and time.monotonic() - at < 180:
            if earlier.deleted:
                raise Refusal(404, 10008)
            return self.world.json_of(earlier)
        post = self.world.add_post(channel, self.world.bot, body)
        self._nonces[body.get("nonce")] = (post, time.monotonic())
        self.gateway.emit_post(post)
        return self.world.json_of(post)

    def _own_post(self, channel_id, message_id):
        channel, post = self._channel(channel_id), self.world.posts_by_id.get(message_id)
        if post is None or post.deleted or post.only_for or post.conversation is not channel:
            raise Refusal(404, 10008)
        return post

    def _edit(self, body, channel_id, message_id):
        return self._change(self._own_post(channel_id, message_id), body)

    def _change(self, post, body):
        self._require(limits.in_message(post.body | {"allowed_mentions": None} | body))
        self.world.edit_post(post, body)
        return self.world.json_of(post)

    def _delete(self, _, channel_id, message_id):
        self.gateway.delete_post(self._own_post(channel_id, message_id))

    def _mute(self, given, guild_id, user_id):
        (body, reason), server = given, self.world.servers.get(guild_id)
        if set(body) != {"mute"}:
            self._require([f"a change to a member's {sorted(body)}"])
        if server is None or not server.has_bot:
            raise Refusal(404, 10004)
        if (user := self.world.users.get(user_id)) is None:
            raise Refusal(404, 10007)
        self.gateway.voice.take(server, user, body["mute"], reason)
        return user.member() | {"mute": body["mute"]}

    def _callback(self, body, interaction_id, interaction_token):
        act, kind, data = self.world.acts[interaction_token], body["type"], body.get("data")
        if act.callback:
            raise Refusal(400, 40060)
        if time.monotonic() - act.began > self.answer_within:
            raise Refusal(404, 10062)
        if kind not in _CALLBACKS[act.kind]:
            self._require([f"callback type {kind} for an interaction of type {act.kind}"])
        if kind == 4:
            self._add_answer(act, data)
        elif kind == 5:
            self._add_answer(act, (data or {}) | {"content": "…"}, loading=True)
        elif kind == 7:
            self._change(self._own_clicked(act), data)
        elif kind == 8:
            self._require(limits.in_choices(data["choices"]))
            act.choices = data["choices"]
        elif kind == 9:
            self._require(limits.in_modal(data))
            act.user.modal = act.modal = data
            labels = [label["label"] for label in data["components"]]
            self.world.record(
                act.user, f"form for {act.user.name}", "\n".join([data["title"], *labels])
            )
        act.callback = kind
        if kind != 5:
            act.done.set()
        return {"interaction": {"id": interaction_id, "type": act.kind}}

    def _add_answer(self, act, body, loading=False):
        if not loading:
            self._require(limits.in_message(body))
        only = act.user.id if (body.get("flags") or 0) & EPHEMERAL else ""
        act.posts.append(self.world.add_post(act.channel, self.world.bot, body, only))
        return act.posts[-1]

    def _own_clicked(self, act):
        if act.clicked is None or act.clicked.readers != {act.user.id}:
            self._require(["an answer replaced a message that is not the presser's alone"])
        act.posts.append(act.clicked)
        return act.clicked

    def _original(self, act):
        """After a silent deferral, that is the message that was clicked."""
        return self._own_clicked(act) if act.callback == 6 else act.posts[0]

    def _answered(self, token):
        act = self.world.acts.get(token)
        if act is None or not act.callback:
            raise Refusal(404, 10015)
        if time.monotonic() - act.began > 15 * 60:
            raise Refusal(401, 50027)
        return act

    def _follow_up(self, body, webhook_id, webhook_token):
        return self.world.json_of(self._add_answer(self._answered(webhook_token), body))

    def _edit_original(self, body, webhook_id, webhook_token):
        act = self._answered(webhook_token)
        data = self._change(self._original(act), body)
        act.done.set()
        return data

    def _delete_original(self, _, webhook_id, webhook_token):
        act = self._answered(webhook_token)
        self._original(act).deleted = True
        act.done.set()
