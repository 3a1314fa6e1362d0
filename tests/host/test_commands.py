import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.host.chat import Chat, buttons, words
from tests.hosting import FakeClock
from wolfmoot.host.commands.handlers.help import TOPICS
from wolfmoot.host.commands.registry import ACTIONS
from wolfmoot.host.commands.syntax import korean_forms
from wolfmoot.languages import LANGUAGES
from wolfmoot.rules.games import GAMES


async def answer(chat, text, **where):
    return words(*(await chat.command("Ann", text, **where)).messages)


@pytest.mark.parametrize(
    "text", ["NEW  One-Night", "ｎｅｗ　ｏｎｅ－ｎｉｇｈｔ", " new one night ", "new 一夜狼人"]
)
async def test_case_spacing_width_and_language_do_not_matter(chat, text):
    await chat.command("Ann", text)

    assert chat.said().startswith("🐺 One Night Werewolf")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("strat", "Did you mean start?"),
        ("help rolls", "Did you mean roles?"),
        ("role sear", "Did you mean seer?"),
        ("xyzzy", "There is no command “xyzzy”"),
        ("rematch", "There is no command"),
        ("new poker", "There is no game “poker”"),
        ("start", "There is no table here"),
    ],
)
async def test_a_wrong_command_gets_a_reason_and_a_near_miss_a_suggestion(chat, text, reason):
    assert reason in await answer(chat, text)
    assert chat.posts == []


async def test_a_table_needs_a_channel(chat):
    assert (await chat.command("Ann", "new", channel=None)).refused == "not-in-a-channel"


@pytest.mark.parametrize("name", ["wolf king", "WOLF_KING", "狼王", "늑대왕"])
async def test_a_role_is_found_by_its_name_in_any_language(chat, name):
    heading, intro, rule = (await answer(chat, f"role {name}")).splitlines()[-3:]

    assert heading == "Wolf King (Wolves)"
    assert intro.startswith("No one wears this crown")
    assert rule.startswith("You hunt with the pack.")


async def test_help_is_about_the_game_named_or_else_the_one_at_this_table(chat):
    assert "antidote" in await answer(chat, "role witch")
    assert "centre card" in await answer(chat, "role witch one night")
    await chat.command("Ann", "new one-night")

    assert "centre card" in await answer(chat, "role witch")
    assert "1. Werewolf\n2. Seer" in await answer(chat, "help order")
    assert "Classic Werewolf: Night order" in await answer(chat, "help order classic")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_help_page_can_be_read(chat, language):
    await chat.command("Ann", f"lang {language}")
    overview = await chat.command("Ann", "")
    assert len(buttons(*overview.messages)) == len(TOPICS)
    pages = [await chat.press("Ann", button) for button in buttons(*overview.messages)]
    pages += [await chat.command("Ann", f"help {t} {game}") for t in TOPICS for game in GAMES]
    pages += [await chat.command("Ann", f"role all {game}") for game in GAMES]

    assert [page.refused for page in pages if page.refused] == []
    assert not set("{}$*`") & set(words(*(page.messages[0] for page in pages)))


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("!명령어", "!시작 [게임] 새 방을 엽니다"),
        ("!도움말", "한밤의 늑대인간 더 알아보기"),
        ("!게임배경", "한밤의 늑대인간: 게임 배경"),
        ("!게임방법", "한밤의 늑대인간: 게임 방법"),
        ("!참고", "스크린샷"),
        ("!직업목록", "무두장이"),
        ("!직업소개 강도", "강도 (마을주민팀)"),
        ("!직업소개 모두", "불면증환자"),
        ("！능력순서", "1. 수호자"),
        ("!승리조건", "한밤의 늑대인간: 승리 조건"),
        ("!내정보", "아직 여기서 끝낸 게임이 없습니다"),
        ("!닉네임", "어떤 닉네임으로 할까요?"),
        ("!닉네임 민수", "민수님으로 표시됩니다"),
        ("!강제종료", "열린 방이 없습니다"),
    ],
)
async def test_a_korean_form_is_answered_in_korean_about_one_night(chat, form, expected):
    reply = await chat.type("Ann", form)

    assert expected in words(*reply.messages)
    assert reply.personal == (form in ("!내정보", "!직업소개 모두"))


async def test_the_korean_start_opens_one_night_and_other_bots_commands_are_ignored(chat):
    for text in ("!play music", "!start", "시작"):
        assert (await chat.type("Ann", text)).messages == ()
    assert chat.posts == []

    await chat.type("Ann", "!시작")

    assert chat.said().startswith("🐺 한밤의 늑대인간")


@pytest.mark.parametrize(
    ("channel", "text", "default", "locale", "title"),
    [
        ("zh-TW", "시작", "en", "en", "一夜狼人"),
        (None, "시작", "en", "zh-TW", "한밤의 늑대인간"),
        (None, "새게임", "en", "en", "클래식 늑대인간"),
        (None, "!새게임", "en", "en", "한밤의 늑대인간"),
        ("ko", "開桌", "en", "en", "클래식 늑대인간"),
        (None, "開桌", "ko", "en", "狼人殺"),
        (None, "開桌 一夜狼人", None, "en", "一夜狼人"),
        (None, "new", "ko", "zh-TW", "클래식 늑대인간"),
        (None, "new", None, "zh-TW", "狼人殺"),
        (None, "new", None, "fr-FR", "Classic Werewolf"),
    ],
)
async def test_who_decides_a_tables_language(location, channel, text, default, locale, title):
    async with Chat().hosted(location, FakeClock(), language=default) as chat:
        if channel:
            await chat.command("Bo", f"lang {channel}")
        await chat.command("Ann", text, locale=locale)

    assert chat.public()[0].message.title == f"🐺 {title}"


async def test_only_the_host_changes_a_tables_language_and_only_in_the_lobby(chat):
    await chat.gather(6)
    await chat.command("Bo", "lang ko")
    assert (await chat.moment()).table.language == "en"
    await chat.press("Ann", "繁體中文")
    await chat.command("Ann", "start")
    await chat.command("Ann", "lang en")

    assert "天黑請閉眼" in chat.said()
    assert (await chat.moment()).table.language == "zh-TW"


async def test_a_repeated_event_is_applied_once(chat):
    await chat.gather(1)

    await chat.command("Ann", "addbot", id="event-1")
    again = await chat.command("Ann", "addbot", id="event-1")

    assert again.messages == ()
    assert len((await chat.moment()).table.players) == 2


async def test_options_are_completed_in_the_askers_language(chat):
    assert chat.host.complete("role", "role", "robb", "ko") == [("강도", "robber")]
    assert ("Vote time", "vote_time") in chat.host.complete("set", "setting", "vote", "en-US")
    assert len(chat.host.complete("role", "role", "", "en")) == 25


async def test_no_command_or_button_however_malformed_is_a_fault(chat):
    pieces = [
        *ACTIONS,
        *korean_forms(),
        "3",
        "²",
        "-1",
        "<@Bo>",
        "seer",
        "auto",
        "night",
        "\0",
        "\ud800",
    ]
    word = st.one_of(st.sampled_from(pieces), st.text(max_size=8))
    texts = []

    @settings(max_examples=150, derandomize=True, database=None)
    @given(st.sampled_from(list(ACTIONS)), st.lists(word, max_size=4))
    def draw(command, words):
        texts.append(" ".join((command, *words)))

    draw()
    await chat.gather(2, channel="lobby")
    lobby = chat.code
    await chat.first_night()
    for text in texts:
        if not text.startswith(("cancel", "leave", "start")):
            for code, channel in ((lobby, "lobby"), (chat.code, "general")):
                request = chat.request("Ann", channel)
                typed = await chat.host.command(request, text)
                pressed = await chat.host.press(request, f"{code} {text}", {"name": text})
                assert {typed.refused, pressed.refused}.isdisjoint({"fault", "storage"}), text
