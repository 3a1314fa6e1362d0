"""Whole games: the real host and the real client library, with people on the stand-in."""

import pytest

from tests.contract.korean import KOREAN
from tests.slack.club import NAMES, answers
from wolfmoot.languages import catalogue

HOSTILE = ["<!channel>", "@here", "*x*", "<@U0001>", "<script>", "\u200b\u3164"]


def role_of(club, person):
    """The role that the first DM names in bold."""
    spans = person.sees(person.dm)[0].blocks[0]["elements"][0]["elements"]
    return next(span["text"] for span in spans if span.get("style") == {"bold": True})


def assert_tidy_ending(club):
    """One rematch is on offer, and no question still has its buttons."""
    assert len(club.says("ending-roles")) == 1
    assert [post.text for post in club.slack.posts if answers(post)] == []
    assert not club.says("refused-fault")


async def test_nine_people_play_from_lobby_to_rematch(club):
    slack = club.slack
    await club.begin(NAMES)
    lobby = slack.posts[0]
    assert all(name in lobby.text for name in NAMES)
    await club.play()
    await club.wait(5)
    assert_tidy_ending(club)
    assert not lobby.controls

    roles = {person.id: role_of(club, person) for person in club.people}
    wolves = {account for account, role in roles.items() if role in ("Werewolf", "Wolf King")}
    assert {post.readers for post in slack.posts if len(post.readers or ()) > 1} == {
        frozenset(wolves)
    }
    private = [post for post in slack.posts if post.conversation is not club.village]
    assert not [post.preview for post in private for role in roles.values() if role in post.preview]
    assert all("#village" in post.text for post in private if not post.only_for)
    assert not slack.limited

    await club.press(club.people[4], "button-rematch")
    again, _ = await club.wait_for(lambda: club.people[0].offered(club.word("button-join")))
    assert "Eve (host)" in again.text
    assert "Ann" not in again.text


async def test_one_person_plays_with_eleven_computer_players(club):
    await club.begin(["小美"], bots=11, language="zh-TW")
    await club.play()
    await club.wait(5)
    assert_tidy_ending(club)
    assert club.says("ending-roles")[0].text.count("🤖") >= 11
    assert club.slack.calls["conversations.open"] == 1
    assert not club.slack.limited


async def test_one_night_is_opened_by_typing_in_korean(club):
    club.language = "ko"
    club.people = [club.slack.person(name) for name in ("민수", "지영", "철수")]
    await club.people[0].type(club.village, "!시작")
    for person in club.people[1:]:
        await club.press(person, "button-join")
    assert catalogue("ko").text("game-one-night") in club.slack.posts[1].text
    await club.press(club.people[0], "button-start")
    await club.play()
    await club.wait(5)
    assert_tidy_ending(club)


async def test_every_korean_command_is_answered_for_its_sender_alone(club):
    club.language, ann = "ko", club.slack.person("Ann")
    *questions, opening = KOREAN
    for text, expected, by_dm in questions:
        before = len(club.slack.posts) + 1
        await ann.type(club.village, text)
        await club.wait(0)
        answer = club.slack.posts[before:]
        if by_dm:
            sign = answer.pop()
            assert (sign.conversation, sign.only_for) == (club.village, ann.id)
            assert sign.text == club.word("answered-by-dm")
        assert expected in "".join(post.text for post in answer), text
        where = ann.dm if by_dm else club.village
        assert {(post.conversation, post.readers) for post in answer} == {(where, ann.dm.members)}
    await ann.type(club.village, opening[0])
    await club.wait_for(lambda: opening[1] in club.slack.posts[-1].text)
    await ann.type(club.village, "!강제종료")
    await club.wait_for(lambda: club.says("notice-closed-host"))


async def test_hostile_names_ping_nobody_all_game(club):
    await club.begin(HOSTILE)
    await club.play()
    [ending] = club.says("ending-roles")
    assert all(name in ending.text for name in [*HOSTILE[:-1], club.word("seat-nameless")])
    assert not ending.pings - {person.id for person in club.people}
    pinged = {who for post in club.slack.posts for seen in post.versions for who in seen.pings}
    assert pinged <= {person.id for person in club.people}


async def test_a_restart_in_mid_vote_keeps_the_ballots_and_the_buttons(club):
    await club.begin()
    ballot = await club.play(until=club.ballot)
    first, *others = [person for person in club.people if person.id in ballot.pings]
    choice = answers(ballot)[0]
    await first.press(ballot, choice)
    await club.wait()

    await club.stop()
    await club.slack.until(lambda: not club.slack.sockets.open)
    assert not (await others[0].press(ballot, choice)).acked
    await club.start()
    await club.wait(3)
    assert len(club.says("notice-restarted")) == 1
    for person in others:
        act = await person.press(ballot, choice)
        await club.wait(0)
        assert choice.label in act.replies[0].text

    count = await club.wait_for(lambda: [p for p in club.slack.posts if " gets " in p.text])
    assert f"gets {len(others) + 1}," in count[0].text
    await club.play()


async def test_stale_and_foreign_buttons_are_refused_in_private(club):
    async def refusal(person, post, control):
        before = [p for p in club.slack.posts if not p.only_for]
        act = await person.press(post, control)
        await club.wait(0)
        assert [p for p in club.slack.posts if not p.only_for] == before
        [reply] = act.replies
        assert reply.readers == {person.id}
        return reply.text

    await club.gather()
    ann, ben, stranger = *club.people[:2], club.slack.person("Zoe", outsider=True)
    start, join = (ann.offered(club.word(key)) for key in ("button-start", "button-join"))
    assert "Only the host" in await refusal(ben, *start)
    await ann.press(*start)

    def speeches():
        return [post for post in club.slack.posts if not post.readers and answers(post)]

    [speech] = await club.play(until=speeches)
    [done], [speaker] = answers(speech), [p for p in club.people if p.id in speech.pings]
    reasons = [club.word(f"refused-{why}") for why in ("not-yours", "dead-cannot-act")]
    assert await refusal(ann if speaker is ben else ben, speech, done) in reasons
    assert await refusal(stranger, speech, done) == club.word("refused-not-seated")
    assert await refusal(stranger, *join) == club.word("joined-late")
    await speaker.press(speech, done)
    await club.wait(10)
    assert await refusal(speaker, speech, done) == club.word("refused-too-late")


async def test_the_host_changes_settings_through_a_menu_and_a_modal(club):
    await club.gather(["Ann"])
    ann, lobby = club.people[0], club.slack.posts[0]
    await club.press(ann, "button-settings")
    await ann.click("Timers")
    await ann.submit({"Night time (seconds)": "45"})
    await club.wait(3)
    assert "Night time: 45 s" in lobby.text
    assert [post.readers for post in club.says("settings-saved")] == [{ann.id}]
    await ann.click("한국어")
    await club.wait(3)
    assert catalogue("ko").text("game-classic") in lobby.text


@pytest.mark.parametrize("language", ["en", "zh-TW", "ko"])
async def test_every_page_of_help_fits(club, language):
    reader = club.slack.person("Ann", locale=language)
    topics = ("", "commands", "story", "howto", "tips", "roles", "order", "win")
    for text in ["role all", *(f"help {topic}" for topic in topics)]:
        for game in ("classic", "one-night"):
            assert (await club.command(reader, f"{text} {game}")).replies
    club.language = language
    assert not club.says("refused-fault")
    assert {post.readers for post in club.slack.posts} == {frozenset({reader.id})}
