"""People's names, seats and records."""

from typing import Any

from sqlalchemy import bindparam, delete, exists, insert, select, update

from wolfmoot.model.person import WEB, Person
from wolfmoot.model.record import Played, Profile, Standing, Tally
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import people, seats, tables, tallies

_WHO: Any = bindparam("who")
_THEM = people.c.person == _WHO
_THEIR_SEATS = seats.c.person == _WHO
_THEIR_SEAT = (_THEIR_SEATS, seats.c.code == bindparam("at"))

_NAMES = select(people.c.nickname, people.c.name).where(_THEM)
_RENAME = update(people).where(_THEM).values(given("nickname"))
_SEEN = update(people).where(_THEM).values(given("name", "last_seated"))
_LAST_SEATED = select(people.c.last_seated).where(_THEM)
_SPACES = (
    select(people.c.space)
    .where(people.c.surface == bindparam("surface"), people.c.account == bindparam("account"))
    .order_by(people.c.last_seated.desc())
)
_SIT = insert(seats).values(given("code", "person"))
_RISE = delete(seats).where(*_THEIR_SEAT)
_TABLES = select(seats.c.code).where(_THEIR_SEATS).order_by(seats.c.code)
_UNFINISHED = _TABLES.where(seats.c.ended.is_(None))
_RESULT = update(seats).where(*_THEIR_SEAT).values(given("ended", "game", "team", "role", "won"))
_NO_RESULT = update(seats).where(*_THEIR_SEAT).values(given("ended"))
_RANKED = (
    update(people)
    .where(_THEM)
    .values(
        ranked_games=people.c.ranked_games + 1, ranked_wins=people.c.ranked_wins + bindparam("won")
    )
)
_TALLIES = select(*tallies.c["game", "team", "role", "games", "wins"]).where(
    tallies.c.person == _WHO
)
_KEPT = select(tables.c.state.is_not(None)).where(tables.c.code == seats.c.code)
_RECENT = (
    select(*seats.c["code", "game", "team", "role", "won", "ended"], _KEPT.scalar_subquery())
    .where(_THEIR_SEATS, seats.c.ended.is_not(None), seats.c.won.is_not(None))
    .order_by(seats.c.ended.desc())
    .limit(20)
)
_RANKING = (
    select(*people.c["nickname", "name", "ranked_games", "ranked_wins"])
    .where(people.c.surface == bindparam("surface"), people.c.space == bindparam("space"))
    .where(people.c.ranked_games > 0)
    .order_by(people.c.ranked_wins.desc(), people.c.ranked_games, people.c.person)
    .limit(10)
)
_GAMELESS = (
    select(people.c.account)
    .where(people.c.surface == WEB, people.c.last_seated < bindparam("before"))
    .where(~exists().where(seats.c.person == people.c.person))
    .where(~exists().where(tallies.c.person == people.c.person))
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_ERASE = [delete(part).where(part.c.person == _WHO) for part in (people, seats, tallies)]


def _meet(insert: Any) -> Any:
    blank = {"nickname": "", "last_seated": 0, "ranked_games": 0, "ranked_wins": 0}
    known = given("person", "surface", "space", "account", "name")
    return insert(people).values(**known, **blank).on_conflict_do_nothing()


def _tally(insert: Any) -> Any:
    first = insert(tallies).values(games=1, **given("person", "game", "team", "role", "wins"))
    more = {"games": tallies.c.games + 1, "wins": tallies.c.wins + first.excluded.wins}
    return first.on_conflict_do_update(index_elements=tallies.primary_key, set_=more)


def _add(tx: Tx, person: Person, name: str) -> None:
    where = {"surface": person.surface, "space": person.space, "account": person.account}
    tx.run(_meet, person=person.key, name=name, **where)


def nickname(tx: Tx, person: Person) -> str:
    return str(tx.value(_NAMES, who=person.key) or "")


def given_name(tx: Tx, person: Person) -> str:
    """The name that their platform gave when they last took a seat."""
    _, name = tx.row(_NAMES, who=person.key) or ("", "")
    return str(name)


def set_nickname(tx: Tx, person: Person, name: str, nickname: str, now: float) -> None:
    _add(tx, person, name)
    if person.surface == WEB:
        # A visitor who has no games is kept for a while from this moment.
        tx.run(_SEEN, who=person.key, name=name, last_seated=now)
    tx.run(_RENAME, who=person.key, nickname=nickname)


def spaces(tx: Tx, person: Person) -> list[str]:
    """The workspaces and servers in which this account has sat at a table, latest first."""
    return [space for (space,) in tx.rows(_SPACES, surface=person.surface, account=person.account)]


def has_sat(tx: Tx, person: Person) -> bool:
    """Whether they have ever taken a seat."""
    return bool(tx.value(_LAST_SEATED, who=person.key))


def sit(tx: Tx, person: Person, name: str, code: str, now: float) -> None:
    _add(tx, person, name)
    tx.run(_SEEN, who=person.key, name=name, last_seated=now)
    tx.run(_SIT, code=code, person=person.key)


def sit_again(tx: Tx, person: Person, code: str, now: float) -> str:
    """Seat someone who is carried over from another table, and return their name today."""
    nickname, name = tx.row(_NAMES, who=person.key) or ("", "")
    sit(tx, person, name, code, now)
    return str(nickname or name)


def rise(tx: Tx, person: Person, code: str) -> None:
    tx.run(_RISE, who=person.key, at=code)


def tables_of(tx: Tx, person: Person, *, finished: bool) -> list[str]:
    """The codes of their tables, with or without those whose game was played to the end."""
    return [code for (code,) in tx.rows(_TABLES if finished else _UNFINISHED, who=person.key)]


def record(tx: Tx, person: Person, played: Played, *, ranked: bool) -> None:
    part = {"game": played.game, "team": played.team, "role": played.role}
    won = int(played.won)
    tx.run(_RESULT, who=person.key, at=played.table, ended=played.ended, won=won, **part)
    tx.run(_tally, person=person.key, wins=won, **part)
    if ranked:
        tx.run(_RANKED, who=person.key, won=won)


def finish_unrecorded(tx: Tx, person: Person, code: str, ended: float) -> None:
    """Close their seat with no result. It is kept, so that `forget` finds the table."""
    tx.run(_NO_RESULT, who=person.key, at=code, ended=ended)


def profile(tx: Tx, person: Person) -> Profile:
    nickname, name = tx.row(_NAMES, who=person.key) or ("", "")
    counts = tuple(Tally(*row) for row in tx.rows(_TALLIES, who=person.key))
    recent = tuple(
        Played(code, game, team, role, bool(won), ended, bool(kept))
        for code, game, team, role, won, ended, kept in tx.rows(_RECENT, who=person.key)
    )
    return Profile(nickname or name, counts, recent)


def ranking(tx: Tx, surface: str, space: str) -> list[Standing]:
    rows = tx.rows(_RANKING, surface=surface, space=space)
    return [Standing(nickname or name, games, wins) for nickname, name, games, wins in rows]


def gameless_visitors(tx: Tx, before: float, most: int) -> list[Person]:
    """Lock some browser visitors who have no seat and no record, and were last here before then."""
    return [Person(WEB, "", account) for (account,) in tx.rows(_GAMELESS, before=before, most=most)]


def erase(tx: Tx, person: Person) -> None:
    for statement in _ERASE:
        tx.run(statement, who=person.key)
