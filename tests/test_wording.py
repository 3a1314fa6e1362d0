"""A game reads as its players would say it, in each language."""

import re

import pytest
from fluent.syntax import FluentSerializer, ast

from tests.host.chat import Chat, words
from tests.host.whole_game import whole_game
from tests.hosting import FakeClock
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.languages.catalogue import resources
from wolfmoot.languages.korean import without_honorific
from wolfmoot.model.message import plain
from wolfmoot.model.record import Tally
from wolfmoot.model.table import Player
from wolfmoot.players import NAMES
from wolfmoot.rules.core.events import Dealt, Ended, Verdict
from wolfmoot.rules.games import GAMES
from wolfmoot.rules.one_night.result import judge
from wolfmoot.talk import hear
from wolfmoot.views.words import role_sheets
from wolfmoot.wording import events, records, reference
from wolfmoot.wording.phrase import Phrase, Who, phrase, place, role, seats
from wolfmoot.wording.translator import Translator

TABLE = (
    *(Player("Ann"), Player("민준"), Player("Ada", bot=True)),
    *(Player("Kevin", bot=True), Player("Daniel", bot=True), Player("지우", away=True)),
)
KOREAN = Translator("ko", TABLE)
WINNING = {
    "en": r"Victory|\b(?:wins?|loses?)\b",
    "zh-TW": "獲勝|落敗|成功",
    "zh-CN": "获胜|落败|成功",
    "ko": "승리|패배|이기",
}


def sentences(language):
    """Each entry's source, less the slang that is understood but never written."""
    for resource in resources(language):
        for entry in resource.body:
            if isinstance(entry, ast.Message):
                kept = [each for each in entry.attributes if each.id.name != "words"]
                bare = ast.Message(entry.id, entry.value, kept)
                yield entry.id.name, FluentSerializer().serialize_entry(bare)


@pytest.mark.parametrize(
    ("language", "unwanted"),
    [
        pytest.param("ko", r"시민|늑대팀|마을팀|무소속", id="another name for a team"),
        pytest.param("ko", r"(?:사망|탈락)하[셨신시]|돌아가[셨신]", id="a condolence"),
        pytest.param("ko", r"\$(?:seat|place|target|pinged)\w* \}\**님", id="님 twice"),
        pytest.param("ko", r"\$(?:seat|target|pinged)\w* \}\**[가를는와로]\b", id="not after 님"),
        pytest.param("ko", r"\$(?:role|team)\d? \}\**[이가을를은는와과]\b", id="without JOSA"),
        pytest.param("ko", r"번째 버려진|\$place\d? \}인 ", id="a centre card at length"),
        pytest.param("ko", r"일 차", id="another spelling of 일차"),
        pytest.param("ko", r"Wolfmoot[가를는와]|에서 온 메시지", id="Wolfmoot"),
        pytest.param("zh-TW", r"狼人頻道|狼人密談|牌組|獨立陣營", id="another name for a thing"),
        pytest.param("zh-TW", r"對付|出力|您", id="not table talk"),
        pytest.param("zh-TW", r"[\u4e00-\u9fff][,?!;]", id="a narrow mark"),
        pytest.param("zh-CN", r"[「」]|身分|讯息|连结|伺服器|资讯", id="as in Taiwan"),
    ],
)
def test_no_sentence_departs_from_its_languages_terms_and_forms(language, unwanted):
    assert [name for name, source in sentences(language) if re.search(unwanted, source)] == []


@pytest.mark.parametrize(
    ("said", "read"),
    [
        (phrase("event-exiled", seat=Who(1)), "1번 Ann님이 추방되었습니다."),
        (phrase("event-exiled", seat=Who(3)), "3번 🤖Ada가 추방되었습니다."),
        (phrase("event-exiled", seat=Who(4)), "4번 🤖Kevin이 추방되었습니다."),
        (phrase("notice-away", seat=Who(6)), "6번 🤖지우님이 자리를 비워"),
        (phrase("ask-speech", seats=seats([2], ping=True)), "2번 민준님, 발언해"),
        (phrase("event-exile_tied", seats=seats([1, 2])), "1번 Ann, 2번 민준님이 동률"),
        (phrase("event-exile_tied", seats=seats([1, 3])), "1번 Ann, 3번 🤖Ada가 동률"),
        (phrase("ask-runoff", about=seats([1, 2])), "1번 Ann, 2번 민준 중 누구"),
        (phrase("event-packmate", seat=Who(1), role=role("werewolf")), "1번 Ann: 늑대인간"),
        (
            phrase("ballots-for", target=Who(1), votes=1, voters=seats([2])),
            "1번 Ann: 1표 (2번 민준)",
        ),
        (phrase("say-den-follow.a", place1=Who(3)), "🤖Ada로 가요"),
        (phrase("say-den-follow.a", place1=Who(4)), "🤖Kevin으로 가요"),
        (phrase("say-den-follow.a", place1=Who(5)), "🤖Daniel로 가요"),
        (phrase("statement-suspect", subject=Who(3)), "3번 🤖Ada가 수상합니다."),
        (phrase("event-centre_seen", place=place("c2"), role=role("robber")), "직업 2번은 강도"),
    ],
)
def test_korean_honours_a_person_in_a_sentence_and_the_particle_fits(said, read):
    assert read in KOREAN.text(said)
    assert KOREAN.text(said) == "\n".join(map(plain, KOREAN.lines(said)))


@pytest.mark.parametrize(
    "endings",
    [
        "이 가",
        "을 를",
        "은 는",
        "과의 와의",
        "이랑 랑",
        "이에요 예요",
        "이었죠 였죠",
        "입니다 입니다",
    ],
)
def test_every_computer_players_name_takes_the_particle_of_its_korean_reading(endings):
    after_consonant, after_vowel = endings.split()
    closed = {"Daniel", "Ethan", "Helen", "Irene", "Isaac", "Jacob", "Kevin", "Leon", "Megan"}
    closed |= {"Owen", "Quentin", "Rachel", "Simon"}
    assert {name: without_honorific(name, after_consonant) for name in NAMES} == {
        name: after_consonant if name in closed else after_vowel for name in NAMES
    }


def test_the_tanner_has_a_team_and_the_good_side_one_name_in_korean():
    assert KOREAN.text(reference.about(GAMES["one-night"], "tanner")[0]) == "무두장이 (무두장이팀)"
    tallies = [Tally("classic", "good", "seer", 2, 1), Tally("one-night", "village", "seer", 3, 3)]
    ((team, games, wins),) = records.totals(tallies, "team", "ko")
    assert (KOREAN.text(team), games, wins) == ("마을주민팀", 5, 4)
    assert len(records.totals(tallies, "team", "en")) == 2


def test_a_vote_on_an_earlier_day_is_told_plainly_and_is_no_accusation():
    said = phrase("say-answer-record.b", place1=Who(1), place2=Who(2), number=1)
    text = Translator("zh-TW", TABLE).text(said)
    assert text == "1號 Ann，第1天我也投了 2號 민준。"
    assert list(hear(text, speaker=3, names=[player.name for player in TABLE])) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_role_has_atmosphere_of_its_own_before_its_rule(game, language):
    translator, rules = Translator(language), GAMES[game]
    intros = {id: translator.text(Phrase(f"about-{game}-{id}.intro")) for id in rules.roles}
    assert len(set(intros.values())) == len(intros)
    for id, intro in intros.items():
        expected = [intro, translator.text(Phrase(f"about-{game}-{id}"))]
        for told in (events.tell(Dealt(1, id), game), reference.about(rules, id)):
            assert list(map(translator.text, told[1:])) == expected
        assert intro.encode() in bytes(role_sheets(game, language))


@pytest.mark.parametrize("language", WINNING)
def test_no_verdict_says_again_who_won(language):
    verdicts = {name: catalogue(language).text(name) for name in catalogue("en").names("verdict-")}
    assert [name for name, text in verdicts.items() if re.search(WINNING[language], text)] == []


def one_night(roles, dead, **rules):
    return judge(roles.split(), dead, **rules).verdicts


@pytest.mark.parametrize(
    ("verdicts", "read"),
    [
        (
            (Verdict("wolves", True, "gods-devoured"), Verdict("good", False, "gods-lost")),
            "Victory: Wolves|Every god is dead.",
        ),
        (one_night("werewolf seer robber", [1]), "Victory: Village|A wolf died."),
        (one_night("werewolf werewolf minion", [1]), "Nobody wins.|A wolf died."),
        (
            one_night("werewolf seer tanner", [3], tanner_spoils=True),
            "Victory: Tanner|The Tanner died, which was the plan all along.|Every wolf got away."
            "|At this table a Tanner's death counts against the wolves.",
        ),
    ],
)
def test_an_ending_names_the_winners_and_gives_each_reason_once(verdicts, read):
    ending = Ended((), verdicts, (), (), (), (), (), ())
    assert "|".join(map(Translator("en").text, events.verdicts(ending))) == f"🏁 {read}"


@pytest.mark.parametrize("language", WINNING)
@pytest.mark.parametrize(
    ("game", "commands"), [("classic", ["addbot 4", "set sheriff on"]), ("one-night", ["addbot 3"])]
)
async def test_a_whole_game_reads_well(tmp_path, game, commands, language):
    chat = await whole_game(tmp_path, language, game, commands)
    said = catalogue(language).text

    (ending,) = [post.text for post in chat.public() if "🏁" in post.text]
    assert len(re.findall(WINNING[language], ending)) == 1
    private = [post for post in chat.posts if post.to.accounts and not post.deleted]
    assert {post.text.splitlines()[-1] for post in private} == {
        said("private-table", {"channel": "general"})
    }
    for post in private:
        assert re.match("🌙|☀️|" + said("phase-over"), post.message.preview)
        assert {version.preview for version in post.earlier} <= {post.message.preview}
    everything = words(*(m for post in chat.posts for m in (*post.earlier, post.message)))
    assert re.findall(r"🤖[A-Za-z]+님|님님|님, \d+번 \S+님[,\n]", everything) == []


@pytest.mark.parametrize("language", WINNING)
async def test_a_first_games_den_speaks_of_no_earlier_one(tmp_path, language):
    async with Chat().hosted(tmp_path, FakeClock(), language=language) as chat:
        await chat.deal("werewolf", "werewolf")

    den = next(post.text for post in chat.posts if len(post.to.accounts) == 2)
    assert re.search("starts here|從這裡開始|从这里开始|여기서부터", den)
    assert not re.search("above|another|上面|之前|지난|이 위", den)
