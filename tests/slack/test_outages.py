"""Whatever Slack does, a game goes on, pauses or ends cleanly."""

import math

import pytest

from tests.slack.club import NAMES, answers
from tests.slack.webapi import BOT_TOKEN
from wolfmoot.surfaces.slack import api


async def mid_vote(club):
    await club.begin()
    return await club.play(until=club.ballot)


async def test_a_game_ends_although_calls_fail_and_events_repeat(club):
    faults = club.slack.faults
    kinds = ("429", "500", "html", "garbage", "dropped", "internal_error")
    await club.gather()
    faults.repeat_events = True
    for kind in kinds:
        faults.fail("*", kind, times=4, chance=0.15)
    await club.press(club.people[0], "button-start")
    await club.play(until=club.ballot)
    await club.play()
    assert {kind for _, kind in faults.struck} == set(kinds)
    assert all(person.sees(person.dm) for person in club.people)
    assert not club.says("refused-fault")


async def test_a_post_that_times_out_is_sent_again(club, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.5)
    await club.stop()
    await club.start()
    club.slack.faults.fail("chat.postMessage", "timeout")
    await club.gather(NAMES[:2])
    await club.wait_for(lambda: "Ben" in club.slack.posts[0].text)
    assert (len(club.slack.faults.struck), len(club.slack.posts)) == (1, 1)


async def test_clicks_that_arrive_backwards_all_count(club):
    ballot = await mid_vote(club)
    voters = [person for person in club.people if person.id in ballot.pings]
    with club.slack.sockets.holding() as clicks:
        acts = [await voter.press(ballot, answers(ballot)[0]) for voter in voters]
    await club.slack.sockets.send_all(clicks[::-1] * 2)
    await club.wait_for(lambda: f"gets {len(voters)}," in club.slack.transcript())
    assert [len(act.replies) for act in acts] == [1] * len(voters)


async def test_a_table_opens_once_the_bot_is_invited(club):
    ann, club.village.invited = club.slack.person("Ann"), False
    act = await club.command(ann, "new")
    assert act.replies == club.says("slack-invite-me") != []
    club.village.invited = True
    await club.command(ann, "new")
    await club.wait_for(lambda: ann.offered(club.word("button-join")))


async def test_a_game_waits_while_the_bot_is_out_of_the_channel(club):
    await club.begin()
    await club.wait(5)
    club.village.invited = False
    await club.wait(200)
    act = await club.press(club.people[0], "button-me")
    await club.wait(40)
    assert act.replies[-1:] == club.says("slack-invite-me")
    club.village.invited = True
    await club.wait_for(lambda: club.says("notice-reached"))
    assert not club.says("ending-roles")
    await club.play()


async def test_an_archived_channel_frees_its_players(club):
    await club.begin()
    club.village.error = "is_archived"
    await club.wait(150)
    ann = club.people[0]
    act = await ann.command(ann.dm, "me")
    await club.wait()
    assert act.replies == club.says("refused-no-table-of-yours") != []
    assert not [post for post in club.slack.posts if post.readers and answers(post)]


@pytest.mark.parametrize("trouble", ["handshakes", "token"])
async def test_a_vote_stays_open_while_slack_is_away(club, trouble):
    slack, ballot = club.slack, await mid_vote(club)
    if trouble == "handshakes":
        slack.faults.refuse_handshakes = math.inf
        slack.sockets.cut()
        await slack.until(lambda: slack.calls["apps.connections.open"] > 1)
    else:
        slack.faults.revoked.add(BOT_TOKEN)
        await club.command(slack.person("Passer-by"), "help")
        await slack.until(lambda: slack.calls["auth.test"] > 1)
    await club.skip(20)
    await club.skip(600)
    slack.faults.clear()
    await slack.connected()
    await club.wait_for(lambda: club.says("notice-reached"), 1_000)
    assert answers(ballot)
    await club.play()


async def test_someone_who_gets_no_dms_is_told_how_to_see_their_role(club):
    await club.gather()
    ben = club.people[1]
    ben.dm.error = "user_not_visible"
    await club.press(club.people[0], "button-start")
    await club.wait_for(lambda: "@Ben, I cannot send you" in club.slack.transcript())
    act = await club.press(ben, "button-me")
    assert "you are the" in act.replies[0].text
    assert act.replies[0].readers == {ben.id}


async def test_wolves_with_no_group_dm_are_asked_one_by_one(club):
    await club.gather()
    club.slack.scopes.remove("mpim:write")
    await club.press(club.people[0], "button-start")
    await club.wait(10)
    wolves = [p for p in club.people if "the Werewolf" in p.sees(p.dm)[0].text]
    assert [any(map(answers, wolf.sees(wolf.dm))) for wolf in wolves] == [True, True]
    await club.play()


async def test_a_deleted_ballot_is_posted_again(club):
    ballot = await mid_vote(club)
    labels = ballot.labels
    await club.slack.delete(ballot)
    again = await club.wait_for(club.ballot, 10)
    assert (again is not ballot, again.labels) == (True, labels)
