"""Carries a Classic game to a wanted moment, whatever the surface."""

from tests.host.chat import seed_that_deals
from wolfmoot.host.tables.decks import deck_of
from wolfmoot.model.person import Channel
from wolfmoot.model.request import Request


async def deal(table, *roles):
    """Start the game, with these roles in the first seats."""
    await table.venue.command(1, "set night quick")
    await table.wait()
    seed = seed_that_deals(deck_of(table.table), roles)
    vars(table.host.config)["new_seed"] = lambda: seed
    await table.start()
    await rest(table)


async def rest(table):
    """Until all is sent. Discord acknowledges no typed message, so a command marks its arrival."""
    await table.venue.command(1, "rank")
    for _ in range(3):
        await table.wait()


def request_of(table, seat):
    person, home = table.table.people[seat], table.table.channel
    return Request(person, "", home if person.dm else Channel(person.surface, "", table.code))


async def choose(table, seat, kind, *choices):
    """Answer straight to the host, for what is not itself on trial."""
    await table.settle()
    (prompt,) = (prompt for prompt in table.state.prompts(seat) if prompt.kind == kind)
    reply = await table.host.answer(request_of(table, seat), prompt.id, [*map(str, choices)])
    assert not reply.refused, reply
    await table.wait()


async def run_to(table, reached):
    """Let every clock run out until `reached(state)`."""
    while not reached(table.state):
        await table.wait((table.state.due - table.host.clock.now()) / table.host.time_scale + 0.1)
    await rest(table)


def readers(table, text):
    """The seats that have been shown this, onlookers as seat 0."""
    seats = range(len(table.table.players) + 1)
    return {
        seat
        for seat in seats
        if any(text in line for sight in table.venue.sights(seat) for line in sight.lines)
    }
