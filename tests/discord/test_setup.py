import base64

import pytest

from tests.discord.world import INVITED
from wolfmoot.surfaces.discord.setup import application_id_of, instructions

ID = "1234567890123456789"


def test_the_invite_asks_for_just_what_whole_games_are_tested_with():
    text = instructions(ID)
    assert f"client_id={ID}&scope=bot+applications.commands&permissions={INVITED}\n" in text
    assert "APPLICATION_ID" not in text


def test_the_steps_mention_the_language_and_the_public_address():
    text = instructions(ID)
    assert all(word in text for word in ("WOLFMOOT_LANG", "werewolf lang", "WOLFMOOT_PUBLIC_URL"))


def test_without_an_id_the_steps_say_where_to_find_it():
    assert "Replace APPLICATION_ID" in instructions(None)


@pytest.mark.parametrize("digits", [ID, ID[:-1], ID[:-2]])
def test_the_id_is_read_from_a_token(digits):
    head = base64.b64encode(digits.encode()).decode().rstrip("=")
    assert application_id_of(f" {head}.abc.def\n") == digits


@pytest.mark.parametrize("token", ["", "secret", "a.b.c", "토큰.b.c", "MTIz.b.c"])
def test_what_is_no_token_gives_no_id(token):
    assert application_id_of(token) is None
