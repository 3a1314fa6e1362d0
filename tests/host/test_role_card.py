"""A chat player's card, in the role DM and from `me`, and a lover who cannot answer."""

from tests.host.chat import words


async def test_the_role_dm_and_me_give_the_tables_rule_and_how_to_win(chat):
    await chat.deal("witch", commands=["set tournament on"])
    for told in (chat.told("Ann"), words(*(await chat.command("Ann", "me")).messages)):
        assert told.count("you are the Witch") == 1
        assert "At this table you can never save yourself." in told
        assert "You win when every wolf is dead." in told


async def test_whoever_loves_a_computer_player_is_told_that_it_will_not_answer(chat):
    commands = ["addbot 4", "deck werewolf, seer, cupid, 3 villager"]
    await chat.deal("cupid", people=2, commands=commands)
    await chat.follow("Ann", await chat.press("Ann", "1 · Ann"), "+ 3")
    await chat.wait(15)
    assert "Your lover is a computer player" in chat.told("Ann")
    assert (await chat.type("Ann", "Hello?", channel=None)).refused == "lover-is-computer"
