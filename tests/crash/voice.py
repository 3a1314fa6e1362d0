"""Discord tables that play in a voice channel, with people who come and go."""

import asyncio
import random
from dataclasses import dataclass

from tests.crash import ledger
from tests.crash.chats import ChatCircle
from tests.crash.people import until
from tests.discord.world import INVITED, TO_MUTE


@dataclass(frozen=True)
class Tie(ledger.Deed):
    def allowed(self, who, version, at):
        return super().allowed(who, version, at) and not version.table.voice

    def shows(self, who, before, after):
        return bool(after.table.voice)


class VoiceChannels:
    """The trial's voice channels, and who in them the bot must leave alone."""

    def __init__(self, trial):
        self._trial, self._discord = trial, trial.discord.standin
        self.standin = voice = self._discord.voice
        self.lounge = voice.channel("lounge", self._discord.server)
        self._discord.server.granted = INVITED | TO_MUTE
        self._moderated, self._untouchable, self._touched = set(), set(), set()
        take = voice.take

        def taken(server, user, mute, reason):
            take(server, user, mute, reason)
            self._touched.add(user)
            trial.happened("mute")

        voice.take = taken

    def circle(self, game, mode, seed):
        """Friends in a channel of their own. A moderator has muted one, and another looks on."""
        room = self.standin.channel(f"room-{seed}", self._discord.server)
        circle = VoiceCircle(self, self._trial.discord, game, mode, room, random.Random(seed))
        moderated = circle.people[-1]
        self.standin.moderate(self._discord.server, moderated, True)
        self._moderated.add(moderated.user)
        self._untouchable |= {moderated.user, circle.onlooker.user}
        return circle

    def onlooker(self):
        return self._discord.person("Dee")

    async def all_unmuted(self):
        return await until(lambda: not self.left_muted(), 30)

    def left_muted(self):
        muted = (user for _, user in self.standin.mutes if user not in self._moderated)
        return [f"{user.name} ({user.id}) is still muted" for user in muted]

    def meddled(self):
        return [
            f"{user.name} ({user.id}) was touched" for user in self._touched & self._untouchable
        ]


class VoiceCircle(ChatCircle):
    def __init__(self, channels, platform, game, mode, room, random):
        super().__init__(platform, game, random, 0.0)
        self._voice, self._lounge = channels.standin, channels.lounge
        self._mode, self._room = mode, room
        self.people = [player._person for player in self.players]
        self.onlooker = channels.onlooker()
        self._voice.join(room, *self.people)

    async def _begin(self):
        host = self.players[0]
        self._voice.leave(self.onlooker)
        await self._insist(host, "voice", Tie())
        await self._insist(
            host, f"set voice_mute {self._mode}", ledger.Set("voice_mute", self._mode)
        )
        self._voice.join(self._room, self.onlooker)
        await super()._begin()

    async def _play(self, player):
        await asyncio.gather(super()._play(player), self._wander(player._person))

    async def _wander(self, person):
        """Hang up or change channel now and then, and be back once the game has ended."""
        while not await until(lambda: self.over, self.random.uniform(0.2, 1)):
            if where := self.random.choice((self._room, self._room, self._lounge, None)):
                self._voice.join(where, person)
            else:
                self._voice.leave(person)
        self._voice.join(self._room, person)
