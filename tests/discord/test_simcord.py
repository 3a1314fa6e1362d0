"""One game against simcord: a Discord that somebody else wrote."""

import asyncio
from contextvars import Context

import simcord

from tests.discord.recorder import TIME_SCALE
from tests.hosting import FakeClock, open_host
from wolfmoot.surfaces.discord import DiscordSurface


class Apart:
    """simcord waits for every task that the bot starts, and the host's never end."""

    def __init__(self, host):
        self._host = host

    def __getattr__(self, name):
        member = getattr(self._host, name)

        def call(*arguments):
            result = member(*arguments)
            return asyncio.ensure_future(result) if asyncio.iscoroutine(result) else result

        return (lambda *arguments: Context().run(call, *arguments)) if callable(member) else member


def buttons(message):
    return [part for row in message.components for part in row.children if hasattr(part, "label")]


def text(message):
    return "\n".join(embed.description or "" for embed in message.embeds)


async def test_one_night_under_simcord(tmp_path):
    clock = FakeClock()
    async with open_host(tmp_path, clock, TIME_SCALE) as host:
        surface = DiscordSurface(Apart(host), token="unused")
        async with simcord.run(surface.connection.new_client(), shard_count=1) as env:
            guild = env.create_guild()
            channel = guild.create_text_channel("general")
            people = [guild.add_member(env.create_user(name)) for name in ("ann", "bo", "cy")]
            await env.settle()

            async def wait(seconds):
                await host.settle()
                await clock.advance(seconds * TIME_SCALE)
                await host.settle()

            await people[0].slash(channel, "werewolf new", game="one-night")
            await wait(2)
            lobby = channel.last_message
            for person in people[1:]:
                await person.click(lobby, label=host.words("en", "button-join"))
            await people[0].click(lobby, label=host.words("en", "button-start"))

            pressed = set()
            for _ in range(100):
                await wait(3)
                if "Rematch" in [button.label for button in buttons(channel.last_message)]:
                    break
                for person in people:
                    for message in (*person.user.dm_channel.history(), *channel.history()):
                        answers = [
                            button
                            for button in buttons(message)
                            if " answer " in button.custom_id and person.name not in button.label
                        ]
                        if answers and (person.id, message.id) not in pressed:
                            pressed.add((person.id, message.id))
                            actor = person if message.guild else person.user
                            await actor.click(message, custom_id=answers[0].custom_id)

            assert any("🏁" in text(message) for message in channel.history())
            assert len(pressed) >= 6
            for person in people:
                assert any("you are the" in text(m) for m in person.user.dm_channel.history())
            role = await people[0].slash(channel, "werewolf me")
            assert role.ephemeral
