"""Help describes the table at which it is asked for, in the words of whoever reads it."""

import re

import pytest

from tests.host.chat import buttons, words
from wolfmoot.host.commands.handlers.help import TOPICS
from wolfmoot.host.commands.registry import COMMANDS
from wolfmoot.host.commands.syntax import korean_forms
from wolfmoot.languages import LANGUAGES, catalogue


@pytest.fixture
def location(tmp_path):
    """Help is the same on either database."""
    return tmp_path


async def answer(chat, text, **where):
    return words(*(await chat.command("Ann", text, **where)).messages)


async def test_help_at_a_named_board_describes_that_board(chat):
    usual = await answer(chat, "help win")
    await chat.gather(1, "classic", "set board king_guard12")
    overview = await chat.command("Ann", "help")

    win, roles, order = [await answer(chat, f"help {t}") for t in ("win", "roles", "order")]

    assert "at least as many" in usual
    assert "at least as many" not in win
    assert "every god is dead (Seer, Witch, Hunter and Guard)" in win
    assert "Wolves: Werewolf ×3 and Wolf King\n" in roles
    assert "Good side: Seer, Witch, Hunter, Guard and Villager ×4\n" in roles
    assert "Knight" not in roles
    assert "1. Werewolf, Wolf King, Seer and Guard\n2. Witch\n" in order
    assert "elects a sheriff" in await answer(chat, "help howto")
    assert "not in this table's deck" in await answer(chat, "role knight")
    for label, page in {"How to win": win, "Roles": roles, "Night order": order}.items():
        assert words(*(await chat.follow("Ann", overview, label)).messages) == page


async def test_the_night_order_holds_only_the_roles_in_the_deck(chat):
    await chat.type("Ann", "!시작")
    await chat.type(
        "Ann", "!직업구성 늑대인간 2, 하수인, 예언자, 강도, 말썽쟁이, 무두장이, 마을주민"
    )

    order = words(*(await chat.type("Bo", "!능력순서")).messages)

    assert re.findall(r"\d\. (.*)", order) == ["늑대인간", "하수인", "예언자", "강도", "말썽쟁이"]


async def test_one_nights_way_of_winning_follows_the_deck_and_the_house_rules(chat):
    await chat.gather(3, "one-night")
    assert not re.search("Tanner|Minion", await answer(chat, "help win"))

    await chat.command("Ann", "deck werewolf, minion, tanner, 3 villager")
    assert "wolves can still win" in await answer(chat, "help win")
    await chat.command("Ann", "set boxed on")
    await chat.command("Ann", "start")

    assert re.search("(?s)Minion.*also defeats the wolves", await answer(chat, "help win"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "commands"),
    [
        ("classic", ["set wolf_win all", "set wolf_win side", "set sheriff on", "deck auto"]),
        ("one-night", ["deck dream wolf, 3 villager", "deck wolf, minion, tanner", "set boxed on"]),
    ],
)
async def test_every_page_can_be_read_at_a_table(chat, language, game, commands):
    await chat.gather(1, game, f"lang {language}")
    for command in commands:
        assert not (await chat.command("Ann", command)).refused
        for topic in TOPICS:
            page = await chat.command("Ann", f"help {topic}")
            assert not page.refused
            assert not set("{}$*`") & set(words(*page.messages))


async def test_the_start_names_every_house_rule_that_is_not_the_default(chat):
    await chat.deal("seer", commands=())
    assert "House rules" not in chat.said()

    commands = ("set board hunter9", "set witch_self_save never", "set quick", "addbot 3 sharp")
    await chat.deal("seer", commands=commands, channel="random")

    (line,) = re.findall("House rules: (.*)", chat.said("random"))
    named = [rule.partition(":")[0] for rule in line.split(" · ")]
    assert named == ["Board", "Self-destruct", "Witch's self-save", "Wolves' win"]


async def test_chinese_help_lists_the_commands_by_their_chinese_names(chat):
    overview = await chat.command("Ann", "說明")
    pages = [await chat.press("Ann", button) for button in buttons(*overview.messages)]
    listed = words(*pages[-1].messages)

    named = {line.split()[1] for line in listed.splitlines() if line.startswith("/werewolf")}
    assert named == {catalogue("zh-TW").text(f"command-{name}") for name in COMMANDS}
    assert not re.search("[a-z가-힣]", listed.replace("/werewolf", ""))
    everything = words(*overview.messages, *(page.messages[0] for page in pages))
    assert not re.search("/werewolf [a-z]", everything)


async def test_korean_help_lists_and_explains_the_korean_forms(chat):
    listed = words(*(await chat.type("Ann", "!명령어")).messages)

    forms = re.findall(r"(?m)^!(\w+) .*니다\)?$", listed)

    assert {korean_forms()[form] for form in forms} == set(korean_forms().values())
    assert {"시작", "참가", "나가기", "투표", "현황", "능력순서"} <= set(forms)
    assert not re.search("[a-z]", listed)


async def test_english_help_lists_the_english_names(chat):
    listed = await answer(chat, "help commands")

    assert all(f"/werewolf {name} " in listed for name in COMMANDS)
    assert listed.isascii()
