"""The stand-in must refuse what Discord would, or the other tests prove nothing."""

import aiohttp
import pytest

from tests.discord import limits
from tests.discord.standin import Discord

QUIET = {"content": "Hello", "allowed_mentions": {"parse": []}}


def button(custom_id="a", label="Go"):
    return {"type": 2, "style": 2, "custom_id": custom_id, "label": label}


def select(count):
    options = [{"label": "x", "value": str(n)} for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options}


def rows(*parts):
    return {"components": [{"type": 1, "components": list(row)} for row in parts]}


async def post(discord, body):
    url = f"{discord.api_url}/channels/{discord.general.id}/messages"
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.request("POST", url, json=body, headers=headers) as response:
        return response.status


@pytest.mark.parametrize(
    "change",
    [
        {"content": "🐺" * 1001},
        {"content": " "},
        {"contents": "Hello"},
        {"allowed_mentions": None},
        {"nonce": "n" * 26},
        {"flags": 32768},
        {"embeds": [{"description": "x" * 4097}]},
        {"embeds": [{"description": "x" * 3001}] * 2},
        rows(map(button, "abcdef")),
        rows(*([button(name)] for name in "abcdef")),
        rows([button()], [button()]),
        rows([button(), select(1)]),
        rows([button("x" * 101)]),
        rows([button(label="x" * 81)]),
        rows([select(26)]),
    ],
)
def test_a_message_past_a_limit_is_caught(change):
    assert list(limits.in_message(QUIET | rows([button()], [select(25)]))) == []
    assert len(list(limits.in_message(QUIET | change))) == 1


@pytest.mark.parametrize("name", ["Upper", "two words", "x" * 33, "other"])
def test_an_illegal_command_name_is_caught(name):
    other = {"name": "other", "description": "x"}
    command = {"name": "new", "description": "x", "name_localizations": {"ko": name}}
    assert len(list(limits.in_commands([command, other]))) == 1


async def test_a_broken_rule_fails_the_test():
    with pytest.raises(AssertionError, match="allowed_mentions"):
        async with Discord() as discord:
            await post(discord, {"content": "Hello"})


async def test_the_openapi_file_is_used_when_named(discord):
    status = await post(discord, QUIET | {"tts": "loudly"})
    assert (status, len(discord.violations)) == ((400, 1) if limits.openapi_path() else (200, 0))
    discord.violations.clear()


def test_ci_must_name_the_openapi_file(monkeypatch):
    monkeypatch.setenv("CI", "true")
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    with pytest.raises(RuntimeError, match="DISCORD_OPENAPI"):
        Discord()


async def test_the_sixth_post_in_five_seconds_is_refused():
    async with Discord(time_scale=10) as discord:
        assert [await post(discord, QUIET) for _ in range(6)] == [200] * 5 + [429]


async def test_a_late_answer_is_refused(discord, surface):
    discord.rest.answer_within = 0
    answer = await discord.person("Sam").command(discord.general, "try")
    await discord.until(lambda: discord.rest.statuses[404])
    assert not answer.acked
