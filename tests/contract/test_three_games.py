"""An evening as people really play it, by buttons alone, on each surface."""

import pytest

from tests.contract.evening import Evening, hosting
from tests.contract.venues import ONLOOKER, VENUES

ANN, BEN, CAT, DEV, EVE = range(1, 6)


class People(Evening):
    """Dev talks aloud, so each of his turns to speak runs out. Those who are `gone` do nothing."""

    gone = frozenset()

    def _awaited(self):
        return [
            (question, seat)
            for question, seat in super()._awaited()
            if seat not in self.gone and not (seat == DEV and question.floor)
        ]

    async def click(self, seat, *commands):
        for command in commands:
            await self.venue.click(seat, command)
            await self.wait()

    async def go_again(self, seat):
        await self.click(seat, "again")
        self.code = self.table.rematch
        await self.venue.follow(self.code)
        await self.wait()

    def seen(self, seat):
        return "\n".join(line for sight in self.venue.sights(seat) for line in sight.lines)


@pytest.mark.parametrize("venue", VENUES)
async def test_three_games_with_an_absent_host_a_late_friend_and_a_cancellation(tmp_path, venue):
    async with hosting(tmp_path) as host, VENUES[venue](host) as opened:
        table = People(host, opened)
        await table.gather("classic", 4, "addbot 2", "deck 2 werewolf, seer, 3 villager", late=1)
        seated = table.table.players
        await table.start()

        # The host pauses and leaves. Ben takes over, and the game goes on without her.
        await table.play(until=lambda: table.state.floor)
        await table.click(ANN, "pause")
        table.gone = {ANN}
        await table.click(BEN, "host ask")
        await table.wait(30)
        await table.click(BEN, "resume")
        await table.play()
        first = table.state.ending
        assert any(q.floor and DEV in q.seats for q in table.questions.values())
        assert not table.table.player(DEV).away

        # Eve has arrived. She takes a computer player's seat, in a game that is then cancelled.
        await table.go_again(CAT)
        assert table.table.players == seated
        await table.venue.join(EVE)
        await table.click(BEN, "start")
        assert [player.name for player in table.table.players][-1] == "Eve"
        await table.click(BEN, "cancel ask", "cancel")
        await table.wait()
        assert table.table.status == "cancelled"
        assert f"6 · Eve: {table.state.deal[5].title()}" in table.seen(ONLOOKER)

        # Ann is back for the third.
        await table.go_again(DEV)
        table.venue.people.append(table.venue.people[EVE])  # Her seat is the sixth.
        table.gone = frozenset()
        await table.click(BEN, "start")
        await table.play()

        assert not table.table.player(DEV).away
        wins = {score.name: score.wins for score in table.table.evening.scores}
        for seat in (BEN, CAT, DEV):
            expected = sum(seat in ending.winners for ending in (first, table.state.ending))
            assert wins[seated[seat - 1].name] == expected
        assert "This evening, after 2 games" in table.seen(ONLOOKER)
