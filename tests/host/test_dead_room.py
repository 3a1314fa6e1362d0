"""Who may write to the dead, and what becomes of a DM that could be meant for another game."""

from tests.host.chat import SIX, words


async def bo_is_exiled(chat):
    await chat.first_night()
    await chat.exile("Bo")
    return chat.code


async def flo_is_killed(chat):
    await chat.press("Bo", "last words")
    await chat.press("Ann", "Flo")
    await chat.wait(61)


async def test_the_first_to_die_is_told_that_nobody_reads_it(chat):
    await bo_is_exiled(chat)
    assert (await chat.type("Bo", "Hello?", channel=None)).refused == "dead-alone"
    await flo_is_killed(chat)
    assert not (await chat.type("Bo", "Welcome", channel=None)).refused
    assert "Welcome" in chat.told("Flo")


async def test_nobody_hears_of_the_room_before_the_table_hears_of_their_death(chat):
    await chat.deal(*SIX, commands=("set night quick", "set sheriff on"))
    await chat.press("Ann", "Flo")
    await chat.press("Bo", "Flo")
    await chat.wait(61)
    assert (await chat.moment()).state.questions[0].kind == "stand"
    assert "other dead" not in chat.told("Flo")
    assert (await chat.type("Flo", "Am I dead?", channel=None)).refused == "only-commands"
    await chat.wait(60)
    assert "other dead" in chat.told("Flo")


async def test_someone_in_two_games_is_asked_where_to_write(chat):
    first = await bo_is_exiled(chat)
    await flo_is_killed(chat)
    await chat.deal(*SIX, channel="other")
    reply = await chat.type("Bo", "Let us kill Cy", channel=None)
    assert "more than one game" in words(*reply.messages)
    assert "Let us kill Cy" not in words(*(post.message for post in chat.posts))
    (write,) = reply.messages[1].buttons[0]
    await chat.press("Bo", write, {"text": "Back again"}, channel=None)
    assert write.action == f"{first} dead"
    assert [p.to.accounts for p in chat.posts if "Back again" in p.text] == [("Flo",)]

    refused = await chat.press("Cy", write, {"text": "Let me in"})
    assert refused.refused == "not-in-dead"


async def test_one_person_among_computer_players_is_told_of_no_room(chat):
    await chat.deal("villager", people=1, commands=("addbot 5 simple", "set night quick"))
    while not (1 in (state := (await chat.moment()).state).dead or state.ending):
        await chat.wait(30)
    assert not state.ending
    assert "other dead" not in chat.told("Ann")
