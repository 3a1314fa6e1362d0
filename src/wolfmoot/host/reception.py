"""Answers requests. Each is one transaction, and whatever goes wrong the sender gets a reason."""

from collections.abc import Callable, Mapping, Sequence

import structlog
from msgspec.structs import replace

from wolfmoot.host import commands, knowledge, lobby, playing, talking
from wolfmoot.host.call import Call, fallback_language
from wolfmoot.host.desk import Desk, Office
from wolfmoot.host.surface import Surface
from wolfmoot.host.syntax import korean_form
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Message
from wolfmoot.model.request import LONGEST_TALK, Reply, Request
from wolfmoot.rules.core.words import Refused
from wolfmoot.store import StorageFailed, upkeep
from wolfmoot.wording.phrase import Phrase, phrase, refusal, typed
from wolfmoot.wording.voice import Voice

log = structlog.get_logger()


class _Answered(Exception):
    """Carries a refusal out of its transaction, which is then undone."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Reception:
    def __init__(self, office: Office, surfaces: Mapping[str, Surface]) -> None:
        self._office = office
        self._surfaces = surfaces

    async def command(self, request: Request, text: str) -> Reply:
        """What was typed after `/werewolf`."""
        return await self._serve(request, lambda call: commands.typed(call, text))

    async def press(
        self, request: Request, action: str, values: Mapping[str, str] | None = None
    ) -> Reply:
        """A button, a menu's option, or a form with its values."""
        return await self._serve(request, lambda call: commands.pressed(call, action), values)

    async def message(
        self, request: Request, text: str, addressed: bool = False, at: float | None = None
    ) -> Reply:
        """Anything typed in a channel or a DM. `addressed` if it began by mentioning the bot."""

        def overhear(call: Call) -> Reply:
            _overhear(call, text, at)
            return Reply()

        if korean_form(text):
            return await self.command(request, text)
        if addressed:
            return await self._serve(request, lambda call: _address(call, text, at))
        if request.channel is None:
            return await self._serve(request, lambda call: _whisper(call, text))
        reply = await self._serve(request, overhear)
        # Nobody asked us anything, so not even a failure is answered.
        return replace(reply, messages=())

    async def play_now(self, request: Request, game: str) -> Reply:
        def play(call: Call) -> Reply:
            call.text = game
            return lobby.play_now(call)

        return await self._serve(request, play)

    async def answer(self, request: Request, prompt: str, choices: Sequence[str]) -> Reply:
        return await self._serve(request, lambda call: playing.answer(call, prompt, choices))

    async def talk(self, request: Request, text: str, where: Room) -> Reply:
        def say(call: Call) -> Reply:
            talking.say(call.sitting, call.seat, text, where)
            return Reply()

        return await self._serve(request, say)

    async def say(self, request: Request, key: str, **text: str) -> Message:
        """One catalogue entry, in the language in which this request would be answered."""
        said = phrase(key, **{name: typed(value) for name, value in text.items()})
        reply = await self._serve(replace(request, id=""), lambda call: call.reply(said))
        return reply.messages[0]

    async def _serve(
        self,
        request: Request,
        answer: Callable[[Call], Reply],
        values: Mapping[str, str] | None = None,
    ) -> Reply:
        surface = self._surfaces.get(request.person.surface)

        def work(desk: Desk) -> Reply:
            id = f"{request.person.surface}:{request.id}"
            if request.id and not upkeep.is_new(desk.tx, id, desk.now):
                return Reply(refused="repeated")
            call = Call(desk, request, surface, values or {})
            try:
                return answer(call)
            except Refused as refused:
                raise _Answered(_refuse(call.voice, refused)) from None

        try:
            return await self._office.run(work)
        except _Answered as answered:
            return answered.reply
        except StorageFailed as error:
            log.error("a request could not be stored", cause=str(error))
            reason = "storage"
        except Exception:
            log.exception("a request failed", surface=request.person.surface)
            reason = "fault"
        voice = Voice(fallback_language(request, self._office.config.language))
        return _refuse(voice, Refused(reason))


def _refuse(voice: Voice, refused: Refused) -> Reply:
    said = refusal(refused)
    preview = voice.text(phrase("preview-private"))
    return Reply((Message(voice.lines(said), preview=preview),), refused=refused.reason)


def _overhear(call: Call, text: str, at: float | None) -> bool:
    sitting = call.found
    if sitting and sitting.table.status == "playing" and sitting.table.seat_of(call.person):
        return talking.overhear(sitting, call.seat, text, at)
    return False


def _address(call: Call, text: str, at: float | None) -> Reply:
    """Where Wolfmoot may not read the channel, a mention is also the way to be heard."""
    if call.request.channel and not commands.is_command(text) and _overhear(call, text, at):
        return Reply()
    return commands.typed(call, text)


def _whisper(call: Call, text: str) -> Reply:
    """A DM is den talk from a living wolf whose den is relayed, and otherwise a command."""
    dens = [there for there in map(call.at, call.own_tables) if _relays(there)]
    if len(dens) > 1:
        # Never a guess: one game's wolves can be the other's villagers.
        asked = (call.message(Phrase("den-which")), *map(knowledge.den, dens))
        return Reply(asked, refused="which-table", personal=True)
    if dens:
        talking.say(dens[0].sitting, dens[0].seat, text[:LONGEST_TALK], "den")
        return Reply()
    if text.lstrip().startswith(("!", "！")):
        return Reply()
    if not commands.is_command(text):
        raise Refused("only-commands")
    return commands.typed(call, text)


def _relays(call: Call) -> bool:
    table, state = call.sitting.table, call.sitting.state
    return not (table.group_den or talking.silence(table, state, call.seat, "den"))
