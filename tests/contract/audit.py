"""Compares all that each person was shown before the end with what the game let them know."""

import math
import re

import msgspec

from tests.contract.venues import ONLOOKER, as_line
from tests.previews import harmless_previews
from wolfmoot.model.journal import Talk
from wolfmoot.model.message import plain
from wolfmoot.rules.core.events import Dealt, Ended, Told
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import journal, prompts
from wolfmoot.wording.card import goal, present, whole
from wolfmoot.wording.phrase import Phrase, role
from wolfmoot.wording.translator import Translator


class Audit:
    def __init__(self, evening):
        self._evening = evening
        self._table = table = evening.table
        self._translator = translator = Translator(table.language, table.players)
        self._game = translator.text(Phrase(f"game-{table.game}"))
        ids = GAMES[table.game].roles
        words = [*ids, *(translator.text(role(id)) for id in ids)]
        self._role = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
        self._harmless = harmless_previews(table.language)
        self._ended = table.touched if table.status == "over" else math.inf
        self._told = [
            (entry, self._words(entry))
            for entry in evening.journal
            if not (isinstance(entry, Told) and isinstance(entry.event, Ended))
        ]
        self._asked = [(q, self._asking(q)) for q in evening.questions.values()]

    def leaks(self):
        """(kind, seat, what was shown) for each."""
        found = [("stir", ONLOOKER, topic) for topic in self._evening.stirs]
        for seat in (ONLOOKER, *self._table.people):
            found += [(kind, seat, what) for kind, what in set(self._leaks_to(seat))]
        return found

    def undelivered(self):
        """The secrets that a rightful reader never got. A check of no messages finds no leak."""
        missing = []
        for seat in self._table.people:
            shown = _tidy("\n".join(ln for s in self._evening.venue.sights(seat) for ln in s.lines))
            for entry, words in self._told:
                secret = isinstance(entry, Told) and entry.where != "table" and entry.reaches(seat)
                if secret and not entry.event.quiet and not any(line in shown for line in words):
                    missing.append((seat, entry.event))
        return missing

    def _leaks_to(self, seat):
        known, hidden = self._sorted_for(seat)
        closed = {q.id for q, _ in self._asked if not self._may_see(seat, q)}
        lobby = {id for sight in self._evening.lobby[seat] for id in sight.ids}
        sights = [sight for sight in self._evening.venue.sights(seat) if sight.at < self._ended]
        for line in {_tidy(line) for sight in sights for line in sight.lines}:
            if line in known:
                continue
            if any(secret in line for secret in hidden):
                yield "text", line
            elif self._role.search(line.replace(self._game, "")):
                yield "role", line
        for id in {id for sight in sights for id in sight.ids} - lobby:
            if closed.intersection(id.split()) or self._role.search(id):
                yield "id", id
        yield from (
            ("preview", s.preview) for s in sights if s.preview not in {"", *self._harmless}
        )

    def _sorted_for(self, seat):
        """The lines that this seat may be shown, and those that are for others alone."""
        known = {_tidy(line) for sight in self._evening.lobby[seat] for line in sight.lines}
        known |= {f"{place} is {card}" for place, card in self._cards(seat)}
        known |= self._goal(seat)
        hidden = set()
        for part, lines in (*self._told, *self._asked):
            (known if self._may_see(seat, part) else hidden).update(lines)
        # A title such as "Check" is too short to be told from ordinary words.
        return known, {line for line in hidden - known if line.count(" ") > 1}

    def _goal(self, seat):
        """How the seat's side wins, which follows from what it was told and the announced deck."""
        state, scene = self._evening.state, Scene()
        if seat == ONLOOKER:
            return set()
        self._evening.journal[0].event.mark(scene)
        secrets = [e.event for e, _ in self._told if isinstance(e, Told) and seat in e.seats]
        game, dealt, known = self._table.game, state.deal[seat - 1], set()
        for now, team in {present(game, dealt, secrets[:n]) for n in range(len(secrets) + 1)}:
            known.update(map(plain, self._translator.lines(*goal(scene, now, team))))
            named = self._translator.text(Phrase(f"team-{team}"))
            known |= {f"{seat} is {now}", f"{seat} is {named}"}
        told = [entry for entry, _ in self._told if isinstance(entry, Told)]
        for end, entry in enumerate(told, 1):
            event = entry.event
            if seat in entry.seats and (isinstance(event, Dealt) or event.new_team):
                known.update(map(plain, self._translator.lines(*whole(told[:end], seat))))
        return known

    def _may_see(self, seat, part):
        where = getattr(part, "where", "table")
        if where == "den" and self._evening.venue.group_den:
            # Slack cannot take a dead wolf out of a group DM.
            return seat in self._evening.state.den
        return where == "table" or seat in part.seats

    def _cards(self, seat):
        """The cards that this seat has been shown, as the browser's fields state them."""
        scene = Scene()
        for told in (entry for entry, _ in self._told if isinstance(entry, Told)):
            if told.where == "table":
                told.event.mark(scene)
                yield from scene.revealed.items()
            elif told.reaches(seat):
                dealt = isinstance(told.event, Dealt)
                yield from [(seat, told.event.role)] if dealt else told.event.shows(seat)

    def _words(self, entry):
        lines = [plain(line) for line in journal.lines(self._translator, entry, self._table.game)]
        if isinstance(entry, Told):
            lines.append(as_line(msgspec.to_builtins(entry.event)))
        elif isinstance(entry, Talk):
            lines.append(plain(journal.words(self._translator, entry)))
        return lines

    def _asking(self, question):
        return [
            self._translator.text(p) for p in (prompts.ask(question), prompts.title(question.topic))
        ]


def _tidy(line):
    """Slack shows a pinged name with an @."""
    return line.replace("@", "")
