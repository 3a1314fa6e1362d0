"""Timing, which the Python API hides: these drive the engine itself."""

import msgspec
import pytest

from wolfmoot.rules.codec import load_state
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.types import Refused
from wolfmoot.rules.one_night import ONE_NIGHT


class Table:
    """Three people. The state is stored and loaded again after every move."""

    def __init__(self, cards, seed="s", **options):
        self.now = 0
        self.state = engine.start(
            ONE_NIGHT, cards.split(), options=options, seed=seed, now=0, people=(1, 2, 3)
        ).state

    def do(self, input):
        state = engine.step(self.state, input, self.now).state
        self.state = load_state(msgspec.json.encode(state))
        assert self.state == state

    def answer(self, seat, *choices, after=0):
        self.now += after
        self.do(engine.Choose(seat, self.state.prompts(seat)[0].id, choices))

    def wait_for(self, kind):
        """The time at which this is asked, if nobody does anything more."""
        while not any(question.kind == kind for question in self.state.questions):
            self.now = self.state.due
            self.do(engine.Tick())
        return self.now


SLEEPERS = "villager villager hunter"
EVERY_STAGE = "sentinel doppelganger werewolf"


def test_the_night_has_a_minute_the_discussion_five_and_the_vote_one():
    table = Table(f"seer robber werewolf {SLEEPERS}", night="quick")
    assert (table.wait_for("discuss"), table.wait_for("vote"), table.state.due) == (60, 360, 420)


def test_the_timers_are_settings():
    table = Table(f"seer robber werewolf {SLEEPERS}", night_time=20, discussion_time=30)
    assert (table.wait_for("discuss"), table.wait_for("vote")) == (20, 50)


def test_a_quick_night_does_not_wait_for_roles_in_the_centre():
    assert Table(f"{SLEEPERS} {EVERY_STAGE}", night="quick").wait_for("discuss") == 0


@pytest.mark.parametrize(
    ("centre", "stages"),
    [
        ("dream_wolf tanner bodyguard", 0),
        ("mystic_wolf tanner bodyguard", 1),
        ("sentinel werewolf tanner", 2),
        (EVERY_STAGE, 3),
    ],
)
def test_a_masked_stage_lasts_a_random_while_if_its_role_is_in_the_deck(centre, stages):
    nights = {Table(f"{SLEEPERS} {centre}", str(seed)).wait_for("discuss") for seed in range(20)}
    assert all(5 * stages <= night <= 15 * stages for night in nights)
    assert len(nights) == (20 if stages else 1)


@pytest.mark.parametrize("night", ["masked", "fixed"])
def test_prompt_players_cannot_be_told_from_cards_in_the_centre(night):
    absent = Table(f"{SLEEPERS} {EVERY_STAGE}", night=night)
    dealt = Table(f"{EVERY_STAGE} {SLEEPERS}", night=night)
    dealt.answer(1, "pass", after=2)
    dealt.wait_for("copy")
    dealt.answer(2, "1", after=2)
    dealt.answer(2, "pass", after=2)
    dealt.wait_for("peek")
    dealt.answer(3, "c1", after=2)
    assert dealt.wait_for("discuss") == absent.wait_for("discuss")
    assert dealt.state.questions == absent.state.questions


def test_a_fixed_night_hides_even_the_slowest_doppelganger():
    absent = Table(f"{SLEEPERS} doppelganger seer werewolf", night="fixed")
    slow = Table(f"doppelganger seer werewolf {SLEEPERS}", night="fixed")
    slow.answer(1, "2", after=59)
    assert slow.state.prompts(1)[0].deadline == 119
    assert slow.wait_for("discuss") == absent.wait_for("discuss") == 180


@pytest.mark.parametrize(("role", "first"), [("witch", "c1"), ("investigator", "2")])
def test_a_role_with_two_steps_has_one_minute_for_both(role, first):
    table = Table(f"{role} hunter tanner villager villager werewolf")
    table.answer(1, first, after=45)
    assert table.state.prompts(1)[0].deadline == table.wait_for("discuss") == 60


def test_the_host_can_end_the_discussion_and_nothing_else():
    table = Table(f"seer robber werewolf {SLEEPERS}")
    with pytest.raises(Refused, match="no-vote-to-call"):
        table.do(engine.CallVote())
    morning = table.wait_for("discuss")
    with pytest.raises(Refused, match="nobody-speaking"):
        table.do(engine.SkipSpeech())
    table.do(engine.CallVote())
    assert table.wait_for("vote") == morning
    with pytest.raises(Refused, match="no-vote-to-call"):
        table.do(engine.CallVote())


def test_the_vote_closes_five_seconds_after_the_last_voter_first_votes():
    table = Table(f"seer robber werewolf {SLEEPERS}")
    opened = table.wait_for("vote")
    for seat, target in ((1, "2"), (2, "3"), (3, "1"), (1, "3")):
        table.answer(seat, target, after=2)
    assert table.state.due == opened + 11
    table.now = table.state.due
    table.do(engine.Tick())
    assert table.state.ending.dead == (3,)
