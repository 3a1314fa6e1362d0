"""Both games on all three surfaces: they end, and no secret reaches a wrong reader."""

import pytest
from msgspec.structs import replace

from tests.contract.audit import Audit
from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER, VENUES
from wolfmoot.host.messages import editable, routing
from wolfmoot.host.messages.buttons import Buttons
from wolfmoot.model.journal import Talk
from wolfmoot.model.message import plain
from wolfmoot.rules.core.events import Told

FURTHER_ROLES = (
    "deck mystic_wolf, dream_wolf, apprentice_seer, investigator, witch, village_idiot, revealer,"
    " bodyguard, doppelganger, sentinel, troublemaker, minion, robber"
)
# The people, the host's command, and steps that the game must go through to be worth the test.
TABLES = {
    "classic": (12, "set board king_guard12", {"kill", "protect", "check", "election", "exile"}),
    "one-night": (10, FURTHER_ROLES, {"doppelganger-copy", "mystic_wolf-look", "execution"}),
}


@pytest.mark.parametrize("venue", VENUES)
@pytest.mark.parametrize("game", TABLES)
async def test_a_whole_game_keeps_its_secrets(tmp_path, game, venue):
    people, command, steps = TABLES[game]
    async with evening(tmp_path, venue) as table:
        await table.gather(game, people, command)
        await table.start()
        for wolf in table.state.den[:1]:
            await table.venue.whisper(wolf, "meet at the old mill")
        await table.play()
        assert steps <= {question.topic for question in table.questions.values()}
        audit = Audit(table)
        assert audit.leaks() == []
        assert audit.undelivered() == []
        shown = "\n".join(line for sight in table.venue.sights(ONLOOKER) for line in sight.lines)
        assert "What happened in secret" in shown


def wrap(monkeypatch, owner, name, change):
    """Pass what a function returns, and its arguments, through `change`."""
    honest = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: change(honest(*a, **k), *a))


def secrets_in_the_channel(monkeypatch):
    wrap(
        monkeypatch,
        routing._Router,
        "_readers",
        lambda to, m, _: [*to, routing.channel_of(m._table)],
    )


def secrets_in_the_preview(monkeypatch):
    wrap(
        monkeypatch,
        routing._Router,
        "_private",
        lambda m, *_: replace(m, preview=plain(m.lines[0])),
    )


def a_role_in_a_buttons_id(monkeypatch):
    def marked(buttons, *_):
        return tuple(replace(button, action=f"{button.action} seer") for button in buttons)

    wrap(monkeypatch, Buttons, "standing", marked)


def a_role_in_words_of_its_own(monkeypatch):
    def signed(line, *_):
        return (*line, replace(line[0], text=", where Ben is the Seer"))

    wrap(monkeypatch, editable, "where_line", signed)


def the_channel_stirs_with_each_secret_answer(monkeypatch):
    def stirred(letters, locked, _):
        table = locked.table
        lobby = editable.lobby_message(table, routing.Translator(table.language, table.players))
        stir = routing.Letter(
            table.code, routing.channel_of(table), replace(lobby, buttons=(), menus=())
        )
        return (*letters, stir) if locked.state and locked.changed else letters

    wrap(monkeypatch, routing, "letters", stirred)


def secrets_to_every_socket(monkeypatch):
    for kind in (Told, Talk):
        monkeypatch.setattr(kind, "reaches", lambda *_: True)


@pytest.mark.parametrize(
    ("plant", "venue", "kind"),
    [
        (secrets_in_the_channel, "slack", "text"),
        *((secrets_in_the_preview, chat, "preview") for chat in CHATS),
        (a_role_in_a_buttons_id, "discord", "id"),
        (a_role_in_words_of_its_own, "slack", "role"),
        (the_channel_stirs_with_each_secret_answer, "slack", "stir"),
        (secrets_to_every_socket, "browser", "text"),
    ],
)
async def test_a_planted_leak_is_found(tmp_path, plant, venue, kind):
    async with evening(tmp_path, venue) as table:
        await table.gather("classic", 6)
        with pytest.MonkeyPatch.context() as monkeypatch:
            plant(monkeypatch)
            await table.start()
            await table.play(until=lambda: len(table.questions) > 2)
        assert kind in {found for found, _, _ in Audit(table).leaks()}
