"""Answers requests. Each is one transaction, and whatever goes wrong the sender gets a reason."""

import asyncio
from collections.abc import Callable, Container, Mapping, Sequence

import structlog

from wolfmoot.host.commands import from_outside, refusals, registry
from wolfmoot.host.commands.context import Context, Prepared, fallback_language
from wolfmoot.host.commands.handlers import link, lobby, play, rooms, voice
from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.host.commands.table_limits import RefusalLog
from wolfmoot.host.commands.throttle import Meter, Throttle
from wolfmoot.host.surface import Surface
from wolfmoot.host.tables import talk
from wolfmoot.host.tables.parsing import NotParsed, Parsing
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.host.transactions.journals import Journals, NotFetched
from wolfmoot.host.transactions.runner import Runner, log_failure
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Message
from wolfmoot.model.person import Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.model.table import Reading, Table
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import StorageFailed, seen_requests
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import phrase, typed
from wolfmoot.wording.translator import Translator

log = structlog.get_logger()


class _Answered(Exception):
    """Carries a refusal out of its transaction, which is then undone."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Requests:
    """Gives each kind of request to its handler. `Host` says what each method is for."""

    def __init__(
        self,
        runner: Runner,
        cache: TableCache,
        surfaces: Mapping[str, Surface],
        offline: Container[str],
    ) -> None:
        self._runner = runner
        self._cache = cache
        self._surfaces = surfaces
        self._offline = offline
        self._throttle = Throttle()
        self._refusals = RefusalLog()
        self._parser = asyncio.Lock()

    async def command(self, request: Request, text: str) -> Reply:
        return await self._serve(request, lambda ctx: registry.typed(ctx, text))

    async def press(self, request: Request, action: str, values: Mapping[str, str]) -> Reply:
        return await self._serve(request, lambda ctx: registry.pressed(ctx, action), values)

    async def message(
        self, request: Request, text: str, addressed: bool, at: float | None
    ) -> Reply:
        def overhear(ctx: Context) -> Reply:
            _overhear(ctx, text, at)
            return Reply()

        if korean_form(text):
            return await self._serve(request, lambda ctx: _signed(ctx, registry.typed(ctx, text)))
        if addressed:
            return await self._serve(request, lambda ctx: _signed(ctx, _address(ctx, text, at)))
        if request.channel is None:
            return await self._serve(request, lambda ctx: _whisper(ctx, text))
        reply = await self._serve(request, overhear)
        # Nobody asked us anything, so not even a failure is answered.
        return replace(reply, messages=())

    async def play_now(self, request: Request, game: str) -> Reply:
        def play(ctx: Context) -> Reply:
            ctx.text = game
            return lobby.play_now(ctx)

        return await self._serve(request, play)

    async def answer(self, request: Request, prompt: str, choices: Sequence[str]) -> Reply:
        return await self._serve(request, lambda ctx: play.answer(ctx, prompt, choices))

    async def talk(self, request: Request, text: str, where: Room) -> Reply:
        def say(ctx: Context) -> Reply:
            talk.say(ctx.lock(), ctx.seat, text, where, ctx.prepared.parsing)
            return Reply()

        return await self._serve(request, say)

    async def read(self, request: Request, what: Reading) -> Reply:
        return await self._serve(request, lambda ctx: play.read(ctx, what))

    async def follow_link(self, request: Request, token: str) -> Reply:
        return await self._serve(request, lambda ctx: link.follow(ctx, token))

    async def gather(self, table: Table) -> Reply:
        """Seat the people in a table's voice channel, if another process could not."""

        def seat(ctx: Context) -> Reply:
            if locked := ctx.unit.lock(table.code):
                voice.gather(ctx, locked)
            return Reply()

        nobody = Person(table.channel.surface, table.channel.space, "")
        return await self._serve(Request(nobody, "", table.channel), seat)

    async def say(self, request: Request, key: str, text: Mapping[str, str]) -> Message:
        said = phrase(key, **{name: typed(value) for name, value in text.items()})
        reply = await self._serve(replace(request, id=""), lambda ctx: ctx.reply(said))
        return reply.messages[0]

    async def _serve(
        self,
        request: Request,
        answer: Callable[[Context], Reply],
        values: Mapping[str, str] | None = None,
    ) -> Reply:
        try:
            if not request.in_browser:
                return await self._try(request, answer, values or {}, Meter(), asyncio.Lock())
            async with self._throttle.admit(request.person) as meter:
                turn = self._throttle.turn_at(request.channel)
                return await self._try(request, answer, values or {}, meter, turn)
        except _Answered as answered:
            self._refusals.note(answered.reply.refused, self._runner.now())
            return answered.reply
        except StorageFailed as error:
            log_failure("a request could not be stored", error)
            reason = "storage"
        except Exception:
            log.exception("a request failed", surface=request.person.surface)
            reason = "fault"
        translator = Translator(fallback_language(request, self._runner.config.language))
        return refusals.plain(translator, Refused(reason))

    async def _try(
        self,
        request: Request,
        answer: Callable[[Context], Reply],
        values: Mapping[str, str],
        meter: Meter,
        turn: asyncio.Lock,
    ) -> Reply:
        """Try the request until it needs no more slow work to be done first."""
        prepared = Prepared(Parsing(), Journals(self._cache))
        while True:
            try:
                async with turn:
                    return await self._run(request, meter.around(answer), values, prepared)
            except NotFetched as wanted:
                await prepared.journals.fetch(wanted.code)
            except NotParsed:
                # One at a time, since each thread takes its share of the processor from the games.
                async with self._parser:
                    await asyncio.to_thread(meter.around(prepared.parsing.finish))

    async def _run(
        self,
        request: Request,
        answer: Callable[[Context], Reply],
        values: Mapping[str, str],
        prepared: Prepared,
    ) -> Reply:
        """Answer in one transaction, unless the platform has sent this request before."""

        def work(unit: UnitOfWork) -> Reply:
            id = f"{request.person.surface}:{request.id}"
            if request.id and not seen_requests.is_new(unit.tx, id, unit.now):
                return Reply(refused="repeated")
            ctx = Context(unit, request, self._surfaces, values, prepared)
            try:
                reply = answer(ctx)
                from_outside.check(unit, request.person, self._offline)
            except Refused as refused:
                raise _Answered(refusals.helpful(ctx, refused)) from None
            return reply

        return await self._runner.run(work)


def _signed(ctx: Context, reply: Reply) -> Reply:
    """Add a sign to an answer that will go by DM, or the command would seem to be ignored."""
    if not (reply.personal and ctx.request.channel):
        return reply
    return replace(reply, sign=ctx.message(phrase("answered-by-dm")))


def _overhear(ctx: Context, text: str, at: float | None) -> bool:
    locked = ctx.lock_if_any()
    if locked and locked.table.status == "playing" and locked.table.seat_of(ctx.person):
        rooms.remind_if_dead(ctx, locked)
        return talk.overhear(locked, ctx.seat, text, at, ctx.prepared.parsing)
    return False


def _address(ctx: Context, text: str, at: float | None) -> Reply:
    """Take a mention as a command or else as talk, for where Wolfmoot may not read the channel."""
    if ctx.request.channel and not registry.is_command(text) and _overhear(ctx, text, at):
        return Reply()
    return registry.typed(ctx, text)


def _whisper(ctx: Context, text: str) -> Reply:
    """Take a DM as talk for the sender's den or for the dead, and else as a command."""
    if relayed := rooms.relay(ctx, text, is_command=registry.is_command(text)):
        return relayed
    if text.lstrip().startswith(("!", "！")):
        return Reply()
    if not registry.is_command(text):
        raise Refused("only-commands")
    return registry.typed(ctx, text)
