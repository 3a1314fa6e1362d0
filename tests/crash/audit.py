"""Holds the ledger against the history. Each check returns its faults, in words."""

import math
from collections import defaultdict
from itertools import pairwise

from tests.crash.history import BLUR
from tests.crash.ledger import seat_of


def lost_and_doubled(ledger, history):
    """Pair each change of a table with one action that was under way at that moment."""
    lost = [f"table {code} is gone" for code in ledger.tables if code not in history]
    doubled, actions = [], defaultdict(list)
    for action in ledger.actions:
        actions[action.table].append(action)
    for code, versions in history.items():
        # Confirmed actions get the first claim to a change.
        tried = sorted(actions[code], key=lambda action: action.confirmed or math.inf)
        applied = set()
        for before, after in pairwise(versions):
            causes = [action for action in tried if action.explains(before, after)]
            free = [a for a in causes if a not in applied and _under_way(a, after.at)]
            applied.update(free[:1])
            if not free and (again := [action for action in causes if action in applied]):
                doubled.append(f"{again[-1]} took effect again at {after.at}")
        lost += [
            f"{action} had not taken effect"
            for action in tried
            if action.confirmed and action not in applied and _was_due(action, versions)
        ]
    return lost, doubled


def _under_way(action, at):
    return action.sent - BLUR <= at <= (action.confirmed or math.inf) + BLUR


def _was_due(action, versions):
    """In a chat a refusal is acknowledged too, so only what nothing could refuse counts."""
    earlier = [version for version in versions if version.at < action.sent - BLUR]
    meanwhile = [version for version in versions if _under_way(action, version.at)]
    return all(
        action.deed.allowed(action.who, version, action.confirmed)
        for version in earlier[-1:] + meanwhile
    )


def unfinished(ledger, history):
    """A game that all its people have slept through is rightly closed."""
    last = (history[code][-1].table for code in ledger.tables if code in history)
    return [
        f"table {table.code} on {table.channel.surface} is {table.status} {table.closed_because}"
        for table in last
        if table.status != "over" and table.closed_because != "abandoned"
    ]


def unreached(ledger, history):
    """Prompts that ran out, or are still open, for someone who was never shown them."""
    shown = defaultdict(list)
    for who, prompt in ledger.prompts:
        shown[prompt].append(who)
    return [
        f"seat {seat} at table {version.table.code} never saw its {question.kind} prompt"
        for version, question in left_waiting(history)
        for seat in set(question.waiting) - version.table.bots
        if seat not in {seat_of(version.table, who) for who in shown[question.id]}
    ]


def left_waiting(history):
    """Any other prompt was answered, and so seen, or was withdrawn by someone else's move."""
    for versions in history.values():
        for before, after in pairwise([*versions, None]):
            for question in before.state.questions if before.table.status == "playing" else ():
                if question.deadline is None or not question.waiting:
                    continue
                if after is None or (
                    not after.state.question(question.id) and question.deadline < after.at + BLUR
                ):
                    yield before, question
