"""Every command of the host fits in Discord's one slash command, however many there are."""

from tests.discord import limits
from tests.discord.party import party
from tests.discord.recorder import Recorder
from wolfmoot.host.commands.completion import commands
from wolfmoot.model.command import CommandInfo
from wolfmoot.model.message import Message, Span, plain
from wolfmoot.surfaces.discord import slash

RELEASED = (
    "new join leave addbot removebot kick deck set lang start me tell next callvote pause resume "
    "cancel stats rank nick forget help role"
)


class Grown(Recorder):
    """The real commands, and made-up ones until the group is full."""

    def commands(self):
        real = commands()
        about = dict.fromkeys(self.languages, "Does something that takes about this long to say")
        return real + tuple(
            CommandInfo(f"x{n}", {"en": f"x{n}", "ko": f"가{n}", "zh-TW": f"甲{n}"}, about, ())
            for n in range(48 - len(real))
        )


def test_released_commands_stay_in_place_and_25_more_fit():
    definition = slash.definition(Grown())
    *direct, group = definition["options"]
    assert list(limits.in_commands([definition])) == []
    assert {one["name"] for one in direct} == set(RELEASED.split())
    assert (group["name"], len(group["options"])) == ("more", 25)


def test_a_command_is_understood_with_its_group_or_without():
    chosen = {"name": "try", "type": 1, "options": [{"name": "many", "type": 4, "value": 2}]}
    for entry in (chosen, {"name": "more", "type": 2, "options": [chosen]}):
        assert slash.text_of(Recorder(), {"options": [entry]}) == "try 2"


def test_a_message_spells_a_command_as_discord_has_it():
    named = ("/werewolf x0 [name]", "/werewolf 가0", "/werewolf new x0", "x0")
    lines = (*((Span(text, "code"),) for text in named), (Span("/werewolf x0", "typed"),))
    assert [plain(line) for line in slash.respelled(Grown(), Message(lines)).lines] == [
        *("/werewolf more x0 [name]", "/werewolf 더보기 가0"),
        *("/werewolf new x0", "x0", "/werewolf x0"),
    ]


async def test_help_lists_each_command_as_it_was_registered(tmp_path, monkeypatch):
    monkeypatch.setattr(slash, "_DIRECT", slash._DIRECT - {"rank"})
    async with party(tmp_path, people=1) as table:
        (ann,) = table.people
        shown = (await ann.command(table.channel, "help commands")).text
        *direct, group = table.discord.world.commands[0]["options"]
        paths = [one["name"] for one in direct] + [f"more {o['name']}" for o in group["options"]]
        assert len(paths) == len(commands())
        assert [path for path in paths if f"`/werewolf {path}" not in shown] == []
        assert table.words("rank-none") in (await ann.command(table.channel, "rank")).text
