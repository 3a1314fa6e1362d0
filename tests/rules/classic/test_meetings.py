"""Where two roles or rules meet, and a player would ask the moderator what happens."""

import pytest

from tests.rules.classic.village import Village, seated

MAGIC = seated("werewolf wolf_beauty magician seer witch guard ghost_rider demon_hunter")


@pytest.mark.parametrize(
    ("kill", "protect", "potion", "dead"),
    [
        (9, 9, "pass", ()),
        (9, 10, "pass", (10,)),
        (9, "pass", "save", ()),
        (9, 9, "save", (10,)),
        (9, 10, "save", ()),
        ("pass", "pass", 9, (10,)),
        (9, "pass", 10, (9, 10)),
    ],
)
def test_the_guard_and_the_witch_when_nine_and_ten_are_exchanged(kill, protect, potion, dead):
    game = Village(MAGIC)
    game.night(kill, juggle=(9, 10), protect=protect, potion=potion)
    assert game.dawn == dead
    assert [event.victim or "pass" for event in game.told("attack_seen", 5)] == [kill]
    assert [event.target for event in game.told("saved", 5)] == [kill] * (potion == "save")


def test_the_guard_may_not_choose_the_same_seat_again_wherever_it_landed():
    game = Village(MAGIC)
    game.night(juggle=(9, 10), protect=9)
    assert [event.target for event in game.told("guarded", 6)] == [9]
    game.day()
    game.answer(3, "juggle", "pass")
    assert game.choices(6, "protect") == "1 2 3 4 5 6 7 8 10 11 12 pass"


@pytest.mark.parametrize(("kill", "may_save"), [(5, False), (9, True)])
def test_whether_the_witch_may_save_goes_by_the_seat_that_she_hears_of(kill, may_save):
    game = Village(MAGIC, witch_self_save="never")
    game.answer(3, "juggle", 5, 9)
    game.all_answer("kill", kill)
    assert ("save" in game.prompt(5, "potion").choices) is may_save
    game.night(potion="save" if may_save else "pass")
    assert game.dawn == (() if may_save else (9,))


def test_the_magician_can_turn_the_witchs_poison_and_the_hunt_on_their_owners():
    game = Village(MAGIC)
    game.night(juggle=(5, 9), potion=9)
    assert game.dawn == (5,)
    game.day()
    game.night(juggle=(1, 8), hunt=1)
    assert game.dawn == (8,)


@pytest.mark.parametrize(("check", "seen", "dead"), [(9, "wolf", (4,)), (7, "good", ())])
def test_the_ghost_rider_answers_the_check_that_lands_on_him(check, seen, dead):
    game = Village(MAGIC)
    game.night(juggle=(7, 9), check=check)
    assert (game.view(4).shown, game.dawn) == (((str(check), seen),), dead)


@pytest.mark.parametrize(("wolf", "dead"), [(7, ()), (2, (2, 11))])
def test_an_attack_can_land_on_a_wolf_whom_the_pack_cannot_pick(wolf, dead):
    game = Village(MAGIC)
    game.night(9, juggle=(wolf, 9), charm=11)
    assert game.dawn == dead


def test_a_charm_and_a_curse_stay_where_they_landed():
    game = Village(seated("werewolf wolf_beauty magician crow"))
    game.night(juggle=(9, 10), charm=9, curse=10)
    assert (game.told("charmed", 2)[0].target, game.told("cursed", 4)[0].target) == (9, 10)
    game.day(exile=2)
    assert [vote.target for vote in game.told("vote_closed")[0].added] == [9]
    assert game.scene.dead == (2, 10)
    game.last_words()
    game.answer(3, "juggle", "pass")
    assert "9" in game.prompt(4, "curse").choices


@pytest.mark.parametrize(("again", "dead"), [(9, ()), (10, (10,))])
def test_a_second_dream_goes_by_the_seat_on_which_the_first_landed(again, dead):
    game = Village(seated("werewolf werewolf magician dreamweaver"))
    game.night(9, juggle=(9, 10), dream=9)
    assert (game.dawn, game.told("dreamed", 4)[0].target) == ((), 9)
    game.day()
    game.night(dream=again)
    assert game.dawn == dead


def test_the_dreamer_who_dies_with_the_dreamweaver_is_the_one_on_whom_the_dream_landed():
    game = Village(seated("werewolf werewolf magician dreamweaver"))
    game.night(4, juggle=(9, 10), dream=9)
    assert game.dawn == (4, 10)


def test_a_frightened_witch_hears_of_no_attack_and_keeps_her_potions():
    game = Village(seated("nightmare werewolf witch seer"))
    game.night(9, frighten=3)
    assert (game.dawn, game.told("attack_seen", 3)) == ((9,), [])
    game.day()
    game.night(10, potion="save")
    assert game.dawn == ()


LINKS = seated("wolf_beauty wolf_king werewolf cupid hunter witch dreamweaver knight")


def linked(kill="pass", *, lovers=(11, 12), dream=10, options=(), **powers):
    game = Village(LINKS, **dict(options))
    game.night(kill, bind=lovers, dream=dream, **powers)
    return game


@pytest.mark.parametrize(("exile", "link"), [(1, {"charm": 5}), (9, {"lovers": (5, 9)})])
def test_a_charmed_or_beloved_hunter_dies_with_no_last_words_and_no_shot(exile, link):
    game = linked(**link)
    game.day(exile)
    assert [event.seats for event in game.told("followed")] == [(5,)]
    assert game.last_words() == [exile]
    assert "kill" in game.kinds


def test_a_hunter_who_dies_first_shoots_after_his_lover_has_followed():
    game = linked(lovers=(5, 9))
    game.exile(5)
    assert "9" not in game.prompt(5, "shoot").choices


@pytest.mark.parametrize("link", [{"charm": 5, "potion": 1}, {"lovers": (5, 9), "potion": 9}])
def test_an_attacked_hunter_keeps_his_own_cause_and_his_shot_whoever_dies_with_him(link):
    game = linked(5, **link)
    game.last_words()
    assert game.asked("shoot") == [5]
    assert game.causes()[5] == "attack"


def test_a_chain_of_deaths_is_one_list_at_dawn_and_all_speak_at_the_first():
    game = linked(potion=1, charm=7, dream=5, lovers=(5, 9))
    assert game.dawn == (1, 5, 7, 9)
    assert game.told("followed") == []
    assert game.last_words() == [1, 5, 7, 9]
    assert game.asked("shoot") == []
    causes = game.causes()
    assert [causes[seat] for seat in (1, 7, 5, 9)] == ["poison", "charm", "dream", "heartbreak"]


def test_at_a_later_dawn_none_of_them_speaks():
    game = linked()
    game.day()
    game.night(7, dream=11)
    assert (game.dawn, game.last_words()) == ((7, 11, 12), [])


def test_a_chain_by_day_is_announced_at_once_in_an_order_that_tells_nothing():
    games = [linked(charm=charm, lovers=(9, 11)) for charm in (9, 11)]
    for game in games:
        game.exile(1)
        assert [event.seats for event in game.told("followed")] == [(9, 11)]
    assert games[0].view(12).events == games[1].view(12).events


def test_a_chain_is_judged_together():
    game = Village(seated("wolf_beauty werewolf cupid seer", 8))
    game.night(bind=(1, 2), charm=4)
    game.day(exile=2)
    assert game.alive == (3, 5, 6, 7, 8)
    assert game.result.winners == {4, 5, 6, 7, 8}


def test_a_duel_spares_the_charmed_but_not_the_wolf_beautys_lover():
    game = linked(charm=9, lovers=(1, 11))
    game.answer(8, "duel", 1)
    assert game.scene.dead == (1, 11)


def test_the_wolf_beauty_who_follows_a_duels_victim_takes_the_charmed():
    game = linked(charm=9, lovers=(1, 3))
    game.answer(8, "duel", 3)
    assert sorted(game.scene.dead) == [1, 3, 9]


def test_a_wolf_who_follows_the_fallen_knight_loses_his_button_and_his_speech():
    game = linked(lovers=(3, 8), options={"self_destruct": True})
    assert game.asked("explode") == [2, 3]
    game.answer(8, "duel", 9)
    assert game.asked("explode") == [2]
    assert sorted(game.speeches()) == [1, 2, 4, 5, 6, 7, 9, 10, 11, 12]


def test_a_speaker_who_follows_the_fallen_knight_gives_way():
    game = linked(lovers=(8, 9), options={"sheriff": True})
    game.stand(7)
    game.expire()
    game.speeches_until(9)
    game.answer(8, "duel", 10)
    assert game.speaker == 10


def test_one_who_follows_the_fallen_knight_leaves_the_free_talk():
    game = linked(lovers=(8, 9), options={"day_talk": "free"})
    for seat in set(game.alive) - {8, 9}:
        game.answer(seat, "discuss", "done")
    game.answer(8, "duel", 10)
    assert game.kinds == {"vote"}
    assert game.asked("vote") == [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]


def test_a_sheriff_who_follows_the_fallen_knight_passes_the_badge_while_the_day_goes_on():
    game = linked(lovers=(8, 9), options={"sheriff": True})
    game.stand(9)
    game.expire()
    game.answer(8, "duel", 10)
    game.answer(9, "badge", 4)
    assert game.speeches() == [10, 11, 12, 1, 2, 3, 4, 5, 6, 7]
    assert game.scene.badges == {"sheriff": (4,)}


def test_a_sheriff_who_follows_the_exiled_passes_the_badge_after_the_shot():
    game = linked(lovers=(5, 9), options={"sheriff": True})
    game.stand(9)
    game.exile(5)
    game.answer(5, "shoot", 3)
    assert game.choices(9, "badge") == "1 2 4 6 7 8 10 11 12 pass"


def test_a_wolfs_lover_follows_his_blast_and_the_day_ends():
    game = linked(lovers=(3, 5), options={"self_destruct": True})
    game.answer(3, "explode", "yes")
    assert game.scene.dead == (3, 5)
    assert "kill" in game.kinds


def test_where_the_dead_are_shown_so_are_those_who_follow():
    game = linked(charm=5, options={"reveal_on_death": True})
    game.exile(1)
    assert game.scene.revealed == {1: "wolf_beauty", 5: "hunter"}
    assert "kill" in game.kinds


def test_those_whom_the_night_will_bring_take_part_in_the_election():
    game = linked(11, options={"sheriff": True})
    assert game.asked("stand") == list(range(1, 13))
    game.stand(12)
    assert (game.dawn, game.last_words(), game.kinds) == ((11, 12), [11, 12], {"badge"})


def test_there_is_no_election_if_a_chain_decides_the_game():
    game = Village(seated("werewolf cupid seer"), sheriff=True)
    game.night(9, bind=(3, 9))
    assert (game.result.winners, game.told("election_called")) == ({1}, [])


def test_there_is_an_election_if_a_wild_childs_turning_keeps_the_game_alive():
    game = Village(seated("werewolf wild_child witch"), sheriff=True)
    game.night(follow=1, potion=1)
    assert (game.kinds, game.told("turned", 2)) == ({"stand"}, [])
    game.stand()
    assert game.knowers("turned") == [2]


CAMPAIGN = {"sheriff": True, "campaign_self_destruct": "one"}


def test_a_campaign_blast_does_not_bring_a_lover_who_is_already_dying():
    game = linked(5, lovers=(3, 5), options=CAMPAIGN)
    game.stand(9, 10)
    game.answer(3, "explode", "yes")
    assert (game.told("followed"), game.dawn) == ([], (5,))
    game.last_words()
    assert game.asked("shoot") == [5]


def test_a_wild_child_whose_death_is_still_untold_turns_at_his_models_campaign_blast():
    game = Village(seated("werewolf werewolf wild_child seer"), **CAMPAIGN)
    game.night(3, follow=1)
    game.stand(9, 10)
    game.answer(1, "explode", "yes")
    assert (game.dawn, game.knowers("turned")) == ((3,), [3])


def test_a_wild_child_who_turns_at_a_lost_duel_may_self_destruct_the_next_day():
    game = Village(seated("werewolf knight wild_child seer"), self_destruct=True)
    game.night(follow=2)
    game.answer(2, "duel", 9)
    game.day()
    game.night()
    game.answer(3, "explode", "yes")
    assert game.scene.revealed[3] == "werewolf"


def test_the_game_goes_on_when_the_reprieved_blood_moon_was_a_wild_childs_model():
    game = Village(seated("blood_moon wild_child hunter seer"))
    game.night(follow=1)
    game.day(exile=1)
    assert game.knowers("turned") == []
    game.night(3)
    assert (game.scene.dead, game.knowers("turned")) == ((3, 1), [2])
    game.answer(3, "shoot", 9)
    game.day()
    assert game.asked("kill") == [2]


def test_the_reprieved_blood_moons_lover_lives_as_long_as_he_does():
    game = Village(seated("blood_moon cupid seer"))
    game.night(bind=(1, 9))
    game.day(exile=1)
    assert game.scene.dead == ()
    game.night(10)
    assert game.scene.dead == (10, 1, 9)
    assert game.result.winners == {3, 4, 5, 6, 7, 8, 10, 11, 12}


def test_a_blood_moon_who_is_sheriff_is_reprieved_once_the_rest_of_the_pack_is_gone():
    game = Village(seated("blood_moon werewolf witch"), sheriff=True)
    game.night(potion=2)
    game.stand(1)
    game.day(exile=1)
    game.all_answer("badge", "pass")
    game.night(3)
    assert game.result.winners == {1, 2}


@pytest.mark.parametrize(("learn", "power"), [(3, "check"), (4, "potion")])
def test_the_ghost_rider_spares_a_mechanical_wolf_with_a_good_players_power(learn, power):
    game = Village(seated("mechanical_wolf ghost_rider seer witch"))
    game.night(learn=learn)
    game.day()
    game.night(**{power: {1: 2}})
    assert game.dawn == ()


def test_the_mechanical_wolfs_protection_does_not_stop_a_hunt():
    game = Village(seated("mechanical_wolf werewolf guard demon_hunter"))
    game.night(learn=3)
    game.day()
    game.night(protect={1: 1}, hunt=1)
    assert game.dawn == (1,)


def test_the_wolves_cannot_win_through_a_reprieved_blood_moon_whose_lover_has_just_died():
    game = Village(seated("blood_moon cupid witch", 7))
    game.night(bind=(1, 5))
    game.day(exile=1)
    game.night(3, potion=5)
    assert game.result.winners == {3, 4, 6, 7}
