"""A short crash trial, and proof that each of its checks can fail."""

import asyncio
import copy
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.crash import audit
from tests.crash.ledger import AddBot, Answer, Join, Set, Start, Talk
from tests.crash.people import until
from tests.crash.trial import open_trial

SURFACES = ("slack", "discord", "web")
KILLS = ("send to discord", "start-up", "confirmation", "action")


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    async def play(folder):
        async with open_trial(folder, str(folder / "game.db"), seed=1, time_scale=0.005) as trial:
            trial.gather(["classic", "one-night"])
            trial.gather_in_voice("one-night", "night")
            assert await until(lambda: all(c.code and not c.in_lobby for c in trial.circles))
            trial.last_round = True
            await trial.crash(KILLS, longest_life=0.3)
            await trial.finish()
            return trial

    return asyncio.run(play(tmp_path_factory.mktemp("kills")))


def test_kills_lose_nothing_double_nothing_and_hang_no_game(trial):
    assert {kind: found for kind, found in trial.faults().items() if found} == {}
    tables = [trial.history[code][-1].table for code in trial.ledger.tables]
    assert {(table.channel.surface, table.game) for table in tables} == {
        (surface, game) for surface in SURFACES for game in ("classic", "one-night")
    }
    assert trial.kills.total() == len(KILLS)


def effects(trial, kind, surface=None):
    """Confirmed actions of a kind, each with its table's versions and the one that it made."""
    for action in trial.ledger.actions:
        here = surface in (None, action.surface)
        if action.confirmed and isinstance(action.deed, kind) and here:
            versions = trial.history[action.table]
            for n, (before, after) in enumerate(pairwise(versions), 1):
                if action.sent < after.at < action.confirmed and action.explains(before, after):
                    yield action, versions, n


@pytest.mark.parametrize("kind", [Join, Set, AddBot, Start, Talk, Answer])
def test_an_action_that_was_not_stored_is_found(trial, kind):
    action, versions, n = next(effects(trial, kind))
    lost, _ = audit.lost_and_doubled(trial.ledger, trial.history | {action.table: versions[:n]})
    assert any(str(action) in fault for fault in lost)


@pytest.mark.parametrize("kind", [AddBot, Talk, Answer])
def test_an_action_that_took_effect_twice_is_found(trial, kind):
    action, versions, n = next(effects(trial, kind))
    twice = {action.table: versions[: n + 1] + versions[n - 1 : n + 1]}
    only = replace(trial.ledger, actions=[action])
    assert audit.lost_and_doubled(only, twice)[1]


def test_someone_left_muted_is_found(trial):
    voice, circle = copy.copy(trial.voice), trial.circles[-1]
    voice.standin = copy.copy(voice.standin)
    voice.standin.mutes = {(circle.channel.server, person.user) for person in circle.people}
    assert len(voice.left_muted()) == len(circle.people) - 1


def test_a_game_left_hanging_is_found(trial):
    code = next(iter(trial.ledger.tables))
    versions = [version for version in trial.history[code] if version.table.is_open]
    [fault] = audit.unfinished(trial.ledger, trial.history | {code: versions})
    assert code in fault


def test_a_prompt_that_never_arrived_is_found(trial):
    asked = (
        (action, versions[:n])
        for action, versions, n in effects(trial, Answer, "web")
        if versions[n - 1].state.question(action.deed.prompt).deadline
    )
    action, versions = next(asked)
    unseen = trial.ledger.prompts - {(action.who, action.deed.prompt)}
    history = {action.table: versions}
    faults = audit.unreached(replace(trial.ledger, prompts=unseen), history)
    assert set(faults) > set(audit.unreached(trial.ledger, history))


def test_a_repeated_post_and_buttons_left_behind_are_found(trial):
    discord = copy.copy(trial.discord)
    key, card = next(iter(discord.cards.items()))
    first = replace(card, versions=card.versions[:1], deleted=False)
    again = replace(first, versions=[replace(first.versions[0], at=first.at + 2)])
    discord.conversations, discord.cards = {card.conversation: [first, again]}, {key: again}
    assert discord.repeats([first.at + 1], {})
    assert discord.stale()
    first.deleted = True
    assert not discord.repeats([first.at + 1], {})


def test_a_repeated_dm_is_excused_only_by_a_new_deal_to_its_reader(trial):
    discord = copy.copy(trial.discord)
    dm = next(posts[0] for posts in discord.conversations.values() if posts[0].readers)
    first = replace(dm, versions=dm.versions[:1], deleted=False)
    again = replace(dm, versions=[replace(first.versions[0], at=first.at + 2)])
    discord.conversations = {dm.conversation: [first, again]}

    def repeats(theirs, dealt_at):
        lobby, dealt = next(
            (before, after)
            for versions in trial.history.values()
            for before, after in pairwise(versions)
            if after.state and not before.state
            if any(one.account in dm.readers for one in after.table.people.values()) == theirs
        )
        return discord.repeats([first.at + 1], {"": [lobby, replace(dealt, at=dealt_at)]})

    assert not repeats(True, first.at + 1)
    assert repeats(True, first.at - 1)
    assert repeats(False, first.at + 1)
