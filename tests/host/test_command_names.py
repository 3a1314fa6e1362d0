"""Finding a command: by its Chinese name, its Korean form, or a word that asks."""

import re
from collections import Counter

import pytest

from tests.host.chat import words
from wolfmoot.host.commands.registry import ASKING, COMMANDS
from wolfmoot.host.commands.syntax import korean_form, korean_forms
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.structs import replace

CHANGING = {
    word
    for language in LANGUAGES
    for name in COMMANDS.keys() - ASKING
    for word in catalogue(language).words(f"command-{name}")
}


@pytest.fixture
def location(tmp_path):
    """Reading a command is the same on either database."""
    return tmp_path


async def guess(chat, text):
    reply = await chat.command("Ann", text)
    assert reply.refused in ("near-miss", "unknown-command"), text
    found = re.search(r"Did you mean (.*)\?", words(*reply.messages))
    return found and found[1]


def test_every_command_has_a_korean_form_and_nothing_else_has():
    forms = korean_forms()

    assert {meant.split()[0] for meant in forms.values()} == set(COMMANDS)
    assert set(COMMANDS) <= set(forms.values())
    assert all(re.fullmatch("[가-힣]+", form) and korean_form(f"!{form}") for form in forms)


def test_no_word_names_two_commands():
    named = {
        (word.replace(" ", ""), name)
        for language in LANGUAGES
        for name in COMMANDS
        for word in catalogue(language).words(f"command-{name}")
    }
    named |= set(korean_forms().items())

    assert [word for word, count in Counter(word for word, _ in named).items() if count > 1] == []


async def test_a_game_is_run_by_korean_forms_alone(chat):
    for who, form in [
        *(("Ann", "!시작"), ("Bo", "!참가"), ("Cy", "!참가"), ("Cy", "!나가기")),
        *(("Ann", "!봇추가 1"), ("Ann", "!게임시작"), ("Ann", "!일시정지"), ("Ann", "!계속")),
    ]:
        assert not (await chat.type(who, form)).refused, form

    assert "생존 3명\n1번 Ann\n2번 Bo\n3번 🤖" in words(*(await chat.type("Cy", "!현황")).messages)
    assert (await chat.type("Bo", "!투표")).messages[0].title == "투표 기록"
    assert (await chat.type("Bo", "!투표 3")).refused == "use-the-buttons"
    for text in ("!노래", "!table", "!票型", "현황"):
        assert (await chat.type("Cy", text)).messages == ()


async def test_the_language_that_a_name_implies_lasts_through_its_buttons(chat):
    asked = await chat.command("Ann", "暱稱")
    form = (await chat.follow("Ann", asked, "設定暱稱")).form
    assert "你的名字" in words(*(await chat.press("Ann", form, {"name": "小明"})).messages)

    overview = await chat.type("Ann", "!도움말")
    page = await chat.follow("Ann", overview, "승리 조건")
    assert page.messages[0].title == "한밤의 늑대인간: 승리 조건"


@pytest.mark.parametrize(
    ("locale", "text", "said"),
    [("zh-CN", "加入", "还没开桌"), ("zh-TW", "加入", "還沒開桌"), ("en", "离开", "还没开桌")],
)
async def test_a_name_that_both_scripts_share_is_answered_in_the_senders(chat, locale, text, said):
    reply = await chat.host.command(replace(chat.request("Ann"), locale=locale), text)

    assert said in words(*reply.messages)


async def test_a_table_keeps_its_language_whatever_name_is_typed(chat):
    await chat.gather(1)

    assert (await chat.command("Bo", "票型")).messages[0].title == "Votes"


async def test_the_common_words_for_asking_simply_work(chat):
    await chat.first_night()

    for title, texts in {
        "The table": ["alive", "Alive?", "who", "who is alive?", "players", "存活", "誰還活著？"],
        "Votes": ["votes", "tally", "票型", "投票結果", "투표", "!투표결과"],
    }.items():
        for text in texts:
            assert (await chat.command("Bo", text)).messages[0].title == title, text
    assert (await chat.type("Bo", "!생존자")).messages[0].title == "The table"


async def test_a_word_that_asks_is_never_answered_with_a_command_that_changes_the_game(chat):
    asking = [
        *("alives", "voters", "voting", "allvotes", "paused", "started", "joined", "news", "left"),
        *("result", "stat", "bots", "context", "start?", "cancelled", "lead", "kicked"),
        *("誰投票", "誰加入", "開始了嗎", "暫停中", "誰離開", "電腦", "誰跳過"),
        *("투표자", "참가인원", "게임시간", "나간사람", "정지중", "남은봇"),
    ]

    guesses = {text: await guess(chat, text) for text in asking}

    assert {text: found for text, found in guesses.items() if found in CHANGING} == {}
    assert (guesses["alives"], guesses["voters"]) == ("alive", "votes")


async def test_a_slip_in_typing_any_command_is_still_mended(chat):
    slips = {"jion": "join", "leav": "leave", "nwe": "new", "pausse": "pause", "canzel": "cancel"}
    slips |= {"참거": "참가", "直接投標": "直接投票", "tabel": "table", "extent": "extend"}

    assert {text: await guess(chat, text) for text in slips} == slips


async def test_the_commands_that_are_said_to_ask_change_nothing(chat):
    await chat.first_night()
    before = await chat.moment()

    for name in ASKING:
        assert not (await chat.command("Ann", name)).refused, name

    assert (await chat.moment()).table == before.table
