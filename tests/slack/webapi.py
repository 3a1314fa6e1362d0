"""The stand-in's Web API and response URLs."""

import asyncio
import math
import secrets
from dataclasses import dataclass, field

from aiohttp import web

from tests.slack import blockkit
from tests.slack.limits import Limits
from tests.slack.workspace import BOT, TEAM, Conversation, Post

BOT_TOKEN = "xoxb-stand-in"
APP_TOKEN = "xapp-stand-in"
_SCOPES = {"chat": "chat:write", "users": "users:read"}


class Refusal(Exception):
    """One of Slack's error codes."""


@dataclass(eq=False)
class Act:
    """Something that a person did, and the private answers that came through its response URL."""

    person: object
    conversation: Conversation
    at: float
    clicked: Post | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    acked: bool = False
    replies: list[Post] = field(default_factory=list)
    triggered: bool = False


class WebApi:
    def __init__(self, slack):
        self._slack = slack
        self._space = slack.workspace
        self._limits = Limits(slack.clock, slack.time_scale)
        self.acts = {}

    async def method(self, request):
        method = request.match_info["method"]
        body = await (request.json() if "json" in request.content_type else request.post())
        arguments = {**request.query, **body}
        channel = arguments.get("channel")

        def answer():
            try:
                self._authorise(method, request.headers.get("Authorization", ""))
                if wait := self._limits.wait(method, channel):
                    self._slack.limited[method] += 1
                    return self._too_many(wait)
                result = {"ok": True, **getattr(self, "_" + method.replace(".", "_"))(arguments)}
            except blockkit.Invalid as invalid:
                self._slack.violations.append(f"{method}: {invalid}")
                result = {"ok": False, "error": invalid.code}
            except Refusal as refusal:
                result = {"ok": False, "error": str(refusal)}
            scopes = {"x-oauth-scopes": ",".join(self._slack.scopes)}
            return web.json_response(result, headers=scopes)

        return await self._unless_faulty(request, method, channel, answer)

    async def response_url(self, request):
        act, body = self.acts[request.match_info["act"]], await request.json()

        def answer():
            if self._slack.clock() - act.at > 1_800:
                return web.Response(status=404, text="expired_url")
            try:
                self._respond(act, body)
            except blockkit.Invalid as invalid:
                self._slack.violations.append(f"response_url: {invalid}")
                return web.Response(status=404, text=invalid.code)
            return web.Response(text="ok")

        return await self._unless_faulty(request, "response_url", act.conversation.id, answer)

    def _respond(self, act, body):
        if len(act.replies) == 5:
            raise blockkit.Invalid("used more than five times", "used_url")
        if body.get("delete_original"):
            self._own_clicked(act).deleted = True
            return
        text, blocks = body.get("text", ""), body.get("blocks")
        blockkit.check_message(text, blocks)
        if act.clicked and body.get("replace_original", True):
            self._space.revise(self._own_clicked(act), text, blocks)
            act.replies.append(act.clicked)
            return
        only_for = "" if body.get("response_type") == "in_channel" else act.person.id
        act.replies.append(self._space.post(act.conversation, BOT, text, blocks, only_for=only_for))

    def _own_clicked(self, act):
        if act.clicked.readers != {act.person.id}:
            self._slack.violations.append("a reply replaced a message that others can see")
        return act.clicked

    async def _unless_faulty(self, request, method, channel, answer):
        if self._slack.latency:
            await asyncio.sleep(self._slack.latency)
        self._slack.calls[method] += 1
        fault = self._slack.faults.take(method, channel)
        match fault and fault.kind:
            case None:
                return answer()
            case "429":
                return self._too_many(fault.retry_after * self._slack.time_scale)
            case "500":
                return web.json_response({"ok": False, "error": "internal_error"}, status=500)
            case "html":
                return web.Response(status=503, text="<h1>Sorry</h1>", content_type="text/html")
            case "garbage":
                return web.Response(status=502, text='{"ok": tr', content_type="application/json")
            case "timeout":
                await asyncio.Event().wait()
            case "dropped":
                answer()
                request.transport.abort()
                return web.Response()
        status = 404 if method == "response_url" else 200
        return web.json_response({"ok": False, "error": fault.kind}, status=status)

    def _too_many(self, wait):
        after = math.ceil(wait) if self._slack.time_scale == 1 else wait
        body = {"ok": False, "error": "ratelimited"}
        return web.json_response(body, status=429, headers={"Retry-After": str(after)})

    def _authorise(self, method, header):
        token = header.removeprefix("Bearer ")
        if token not in (BOT_TOKEN, APP_TOKEN):
            raise Refusal("invalid_auth")
        if token in self._slack.faults.revoked:
            raise Refusal("token_revoked")
        if (token == APP_TOKEN) != (method == "apps.connections.open"):
            raise Refusal("not_allowed_token_type")
        if scope := _SCOPES.get(method.partition(".")[0]):
            self._need(scope)

    def _need(self, scope):
        if scope not in self._slack.scopes:
            raise Refusal("missing_scope")

    def _auth_test(self, _):
        return {"user_id": BOT, "bot_id": "B1", "team_id": TEAM, "team": "Stand-in"}

    def _apps_connections_open(self, _):
        return {"url": self._slack.sockets.issue_url()}

    def _users_info(self, arguments):
        person = self._person(arguments["user"])
        profile = {"display_name": person.name, "real_name": person.real_name}
        user = {"id": person.id, "name": person.handle, "profile": profile}
        if arguments.get("include_locale") == "1" and not person.outsider:
            user["locale"] = person.locale
        return {"user": user}

    def _conversations_open(self, arguments):
        people = [self._person(account) for account in arguments["users"].split(",")]
        self._need("im:write" if len(people) == 1 else "mpim:write")
        if len(people) > 8:
            raise Refusal("too_many_users")
        if any(person.disabled for person in people):
            raise Refusal("user_disabled")
        return {"channel": {"id": self._space.private(person.id for person in people).id}}

    def _chat_postMessage(self, arguments):
        post = self._post(arguments)
        self._slack.echo(post)
        return {"channel": post.conversation.id, "ts": post.ts}

    def _chat_postEphemeral(self, arguments):
        if self._person(arguments["user"]).outside(self._conversation(arguments)):
            raise Refusal("user_not_in_channel")
        return {"message_ts": self._post(arguments, only_for=arguments["user"]).ts}

    def _chat_update(self, arguments):
        post = self._space.find(self._conversation(arguments).id, arguments["ts"])
        if not post or post.deleted or post.only_for:
            raise Refusal("message_not_found")
        if post.author != BOT:
            raise Refusal("cant_update_message")
        text, blocks = arguments.get("text", ""), arguments.get("blocks") or []
        blockkit.check_message(text, blocks)
        if {b.get("block_id") for b in blocks} & {b.get("block_id", "") for b in post.blocks}:
            self._slack.violations.append("an edit kept a block_id")
        self._space.revise(post, text, blocks)
        return {"channel": post.conversation.id, "ts": post.ts}

    def _chat_delete(self, arguments):
        post = self._space.find(self._conversation(arguments).id, arguments["ts"])
        if not post or post.deleted or post.only_for:
            raise Refusal("message_not_found")
        if post.author != BOT:
            raise Refusal("cant_delete_message")
        post.deleted = True
        self._slack.echo(post)
        return {"channel": post.conversation.id, "ts": post.ts}

    def _views_open(self, arguments):
        act = self.acts.get(arguments["trigger_id"])
        if not act or act.triggered:
            raise blockkit.Invalid("an unknown or used trigger", "invalid_trigger_id")
        if self._slack.clock() - act.at > 3:
            raise Refusal("expired_trigger_id")
        blockkit.check_view(arguments["view"])
        act.triggered, act.person.modal = True, arguments["view"]
        return {"view": {"id": "V1"}}

    def _post(self, arguments, only_for=""):
        conversation = self._conversation(arguments)
        text, blocks = arguments.get("text", ""), arguments.get("blocks")
        blockkit.check_message(text, blocks)
        thread = arguments.get("thread_ts", "")
        return self._space.post(conversation, BOT, text, blocks, only_for=only_for, thread=thread)

    def _conversation(self, arguments):
        found = self._space.conversations.get(arguments["channel"])
        if not found or (not found.invited and found.kind != "channel"):
            raise Refusal("channel_not_found")
        if found.error or not found.invited:
            raise Refusal(found.error or "not_in_channel")
        return found

    def _person(self, account):
        if account not in self._space.people:
            raise Refusal("user_not_found")
        return self._space.people[account]
