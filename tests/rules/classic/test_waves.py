"""The order of a night, and that its length tells nothing."""

import pytest

from tests.rules.classic.village import Clocked, Village, seated

SECRET = pytest.mark.parametrize("night", ["masked", "fixed"])
WAVE_ONE = {"frighten": "pass", "juggle": "pass", "bind": (9, 10), "follow": 11, "learn": 12}


def clocked(cards, night):
    return Clocked(seated(cards), people=(10, 11, 12), night=night)


def test_those_in_one_wave_are_prompted_together_and_the_next_waits_for_them_all():
    game = Village(seated("nightmare mechanical_wolf magician cupid half_blood wild_child seer"))
    assert sorted((prompt.seat, prompt.kind) for prompt in game.prompts) == [
        (1, "frighten"),
        (2, "learn"),
        (3, "juggle"),
        (4, "bind"),
        (5, "follow"),
        (6, "follow"),
    ]
    game.answer(1, "frighten", 9)
    assert game.kinds == {"learn", "juggle", "bind", "follow"}
    game.expire()
    assert game.kinds == {"kill", "check"}


def test_every_other_power_acts_with_the_pack_and_the_witch_once_the_kill_is_decided():
    game = Village(seated("wolf_beauty gargoyle seer guard dreamweaver demon_hunter crow witch"))
    game.night(dream=9)
    game.day()
    others = {"charm", "inspect", "check", "protect", "dream", "hunt", "curse"}
    assert game.kinds == others | {"kill"}
    game.answer(1, "kill", 9)
    assert game.kinds == others | {"potion"}


def test_the_first_waves_choices_are_not_redirected():
    game = Village(seated("nightmare mechanical_wolf magician cupid wild_child seer"))
    game.night(12, juggle=(6, 9), frighten=6, learn=6, bind=(6, 10), follow=9)
    assert (game.knowers("frightened"), game.knowers("in_love")) == ([6], [6, 10])
    assert game.view(2).shown == (("6", "seer"),)
    game.day(exile=9)
    assert game.knowers("turned") == [5]


@pytest.mark.parametrize(
    ("role", "kind", "told"),
    [
        ("cupid", "bind", "bound"),
        ("half_blood", "follow", "model_chosen"),
        ("mechanical_wolf", "learn", "learned"),
    ],
)
def test_the_first_waves_choices_are_not_blocked(role, kind, told):
    game = Village(seated(f"nightmare {role} seer"))
    game.answer(1, "frighten", 2)
    game.night(**{kind: WAVE_ONE[kind]})
    assert game.knowers(told) == game.knowers("frightened") == [2]


def test_a_block_falls_on_the_player_who_acts_wherever_the_magician_has_put_him():
    game = Village(seated("nightmare werewolf magician seer guard"))
    game.answer(1, "frighten", 4)
    game.answer(3, "juggle", 4, 5)
    assert game.kinds == {"kill", "protect"}


@pytest.mark.parametrize(("potion", "left"), [(5, "save pass"), ("save", "1 2 4 5 6 pass")])
def test_a_potion_that_changes_nothing_is_spent_all_the_same(potion, left):
    game = Village(seated("werewolf dreamweaver witch", 6))
    game.night(5, dream=5, potion=potion)
    assert game.dawn == ()
    game.day()
    game.answer(1, "kill", 6)
    assert game.choices(3, "potion") == left


@pytest.mark.parametrize(
    ("cards", "first", "later"),
    [
        ("werewolf seer", 1, 1),
        ("wolf_beauty gargoyle psychic crow demon_hunter gravekeeper", 1, 1),
        ("werewolf witch", 2, 2),
        ("nightmare seer", 2, 2),
        ("nightmare witch", 3, 3),
        ("werewolf magician witch", 3, 3),
        ("werewolf cupid witch", 3, 2),
        ("werewolf half_blood witch", 3, 2),
        ("werewolf wild_child witch", 3, 2),
        ("werewolf mechanical_wolf witch", 3, 2),
        ("werewolf mechanical_wolf seer", 2, 1),
    ],
)
def test_the_number_of_waves_depends_on_the_deck_alone(cards, first, later):
    quick, idle = clocked(cards, "fixed"), clocked(cards, "fixed")
    assert [quick.night(**WAVE_ONE), quick.night()] == [60 * first, 60 * later]
    assert idle.wait_for("speak") == 60 * first


@SECRET
@pytest.mark.parametrize("role", ["nightmare", "magician", "seer", "witch", "demon_hunter"])
def test_a_night_is_as_long_with_a_role_dead_as_alive(night, role):
    dead = clocked(f"{role} villager werewolf knight", night)
    alive = clocked(f"villager {role} werewolf knight", night)
    for game in (dead, alive):
        game.night(kill=1)
    assert dead.state.dead == alive.state.dead == (1,)
    assert dead.night() == alive.night() > 0
    assert dead.public == alive.public


@SECRET
@pytest.mark.parametrize("role", ["nightmare", "magician"])
def test_the_pack_is_woken_no_sooner_when_the_first_wave_is_empty(night, role):
    waits = set()
    for cards in (f"{role} villager", f"villager {role}"):
        game = clocked(f"{cards} werewolf knight", night)
        game.night(kill=1)
        game.wait_for_night()
        for kind in ("frighten", "juggle"):
            if game.question(kind):
                game.all_answer(kind, "pass")
        waits.add(game.wait_for("kill"))
    (wait,) = waits
    assert wait >= 5


@SECRET
def test_a_night_is_as_long_whoever_is_frightened(night):
    games = {seat: clocked("nightmare werewolf seer witch magician", night) for seat in range(2, 7)}
    assert len({game.night(frighten=seat) for seat, game in games.items()}) == 1
    assert all(game.public == games[2].public for game in games.values())


@SECRET
def test_a_night_is_as_long_whatever_the_mechanical_wolf_has_learned(night):
    lengths = set()
    for learn in range(2, 7):
        game = clocked("mechanical_wolf werewolf seer witch guard", night)
        lengths.add((game.night(learn=learn), game.night()))
    assert len(lengths) == 1


@SECRET
def test_the_witch_is_not_woken_early_when_the_attack_is_barred(night):
    for frightened, asked in (2, (1,)), (9, (1, 2)):
        game = clocked("nightmare werewolf witch", night)
        game.answer(1, "frighten", frightened)
        game.wait_for("kill")
        assert game.question("kill").seats == asked
        assert (game.question("kill").choices == ("pass",)) is (frightened == 2)
        assert game.wait_for("potion") == 60
