"""How well and how fast table talk is understood. docs/table-talk.md has the figures.

python -m benchmarks.talk [SENTENCES.tsv ...] [--fanlang FILE] [--llmafia FILE] [--cues] [--show]

A TSV line is a language, a text, and its statements (`-` for none), as said by seat 1 at the table
of `NAMES`: claim:ROLE, wolf:N, good:N, suspect:N, saw:PLACE:ROLE, robbed:N[:ROLE], swapped:N:M,
drank:PLACE, shielded:N, partner:N. A PLACE is a seat, c1 to c3, or `centre` for a card that the
text does not number, which any centre card then matches. With --cues, a line lists its cues too, as
asked:N:ABOUT[:N], check:N, badge_plan:N:M, retracted[:ROLE] and so on.

The real games are JSON lines. FanLang's have game, seat, true_role and text. LLMafia's
have game, speaker, kind and text, which for the kind `vote` is the name voted for. Each set is
scored in two halves: with the games in order of id, the first, third and so on, and the rest.

With no file, it measures speed. The last line printed is JSON.
"""

import argparse
import json
import random
import re
import time
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import astuple

from wolfmoot.rules.core.cues import Conversation
from wolfmoot.talk import hear, listen

NAMES = ("Mina", "Sam", "Samantha", "小明", "민수", "Carmen")
SILENCE = Conversation()
# Each is repeated to fill a message, to make some pattern start or backtrack as often as it can.
FLOODS = (
    *("Sam ", "Sam,", "Sam and ", "#2", "2 ", "wolf ", "vote Sam ", "not ", "i ", "the ", "if "),
    *("Sam said ", "middle ", "Sam is really ", "a,", "a", "?", ".", "!", " ", '"', "~~a", "ﷺ"),
    *("投2", "二", "我", "我就", "2號很", "的話", "中間", "2號說,", "不", "狼"),
    *("2번 늑대 ", "2번", "나 ", "진짜 ", "가", "가운데 ", "수상", "면 ", "ㅋ"),
    *("1 2 3 4 5 6 ", "wolf seer ", "Sam,?", "Sam what ", "you are ", "circle,no ", "jk,", ":a:"),
    *("~a ", "'a ", "badge plan Sam ", "一二三四五,", "2金3金", "先2後", "警徽流先,", "如果不信"),
    *("我是預言家", "誰", "배지 계획 ", "누구 ", "나 말썽 "),
)


def written(statement):
    parts = [statement.kind]
    for field in astuple(statement):
        parts += field if isinstance(field, tuple) else [field]
    return ":".join(str(part) for part in parts if part is not None)


def heard(text, speaker=1, names=NAMES):
    return [written(statement) for statement in hear(text, speaker=speaker, names=names)]


def understood(text, speaker=1, names=NAMES, conversation=SILENCE):
    """The statements, then the cues."""
    statements, cues = listen(text, speaker, names, conversation)
    return [written(said) for said in (*statements, *cues)]


def sentences(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            language, text, meant = line.split("\t")
            yield language, text, [] if meant.strip() == "-" else meant.split()


def as_labelled(got, meant):
    """What was heard, less the number of any centre card that the label leaves unnumbered."""
    loose = (re.sub(r":c[123]\b", ":centre", statement) for statement in got)
    return [b if a not in meant and b in meant else a for a, b in zip(got, loose, strict=True)]


def score(path, show, cues=False):
    """Exact: just the statements meant, in any order. Misheard: any that was not meant."""
    tallies = defaultdict(Counter)
    for language, text, meant in sentences(path):
        got = as_labelled((understood if cues else heard)(text), meant)
        exact, misheard = set(got) == set(meant), not set(got) <= set(meant)
        tallies[language].update(all=1, exact=exact, misheard=misheard)
        if show and not exact:
            print(f"  {'misheard' if misheard else 'missed'}: {text} | {meant} | {got}")
    return {
        language: {"sentences": n["all"]}
        | {key: round(n[key] / n["all"], 3) for key in ("exact", "misheard")}
        for language, n in tallies.items()
    }


def halves(path):
    """The records of alternate games, so that one half can be studied and the other only scored."""
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    games = sorted({record["game"] for record in records})
    return {
        half: [record for record in records if record["game"] in games[start::2]]
        for start, half in enumerate(("studied", "held_out"))
    }


def fanlang(speeches, show):
    """Players by true role: all who spoke, those heard to claim seer, and those whom a computer
    player takes for a seer: by that claim, by a check of their own, or by a badge plan."""
    found = defaultdict(set)
    for speech in speeches:
        got = understood(speech["text"], speech["seat"], [""] * 9)
        player = (speech["game"], speech["seat"], speech["true_role"])
        found["spoke"].add(player)
        if "claim:seer" in got:
            found["claim_seer"].add(player)
        if any(said.startswith(("claim:seer", "check", "badge_plan")) for said in got):
            found["taken_for_seer"].add(player)
        if show and got:
            print(" ", *player, got)
    return {key: Counter(role for *_, role in players) for key, players in found.items()}


def llmafia(records, show):
    """What is heard, and how it fits the votes.

    Of the votes that follow an accusation, how many are for the last player accused. Of those for
    a player whom the voter had named since their last vote, how many were heard as an accusation.
    """
    games, tally = defaultdict(list), Counter()
    for record in records:
        games[record["game"]].append(record)
    for game in games.values():
        voted = [record["text"] for record in game if record["kind"] == "vote"]
        names = sorted({record["speaker"] for record in game} | set(voted))
        accused, typed, conversation = defaultdict(list), defaultdict(str), SILENCE
        for record in game:
            seat, text = names.index(record["speaker"]) + 1, record["text"]
            if record["kind"] == "vote":
                tally += _vote(text, accused.pop(seat, []), typed.pop(seat, ""))
                continue
            got, cues = listen(text, seat, names, conversation)
            conversation = conversation.after(seat, cues)
            tally.update([statement.kind for statement in got], messages=1, understood=bool(got))
            typed[seat] += f" {text}"
            accused[seat] += [names[s.subject - 1] for s in got if s.kind in ("wolf", "suspect")]
            if show and got:
                print(" ", text, [written(statement) for statement in got])
    return tally


def _vote(target, accused, typed):
    named = bool(re.search(rf"\b{re.escape(target)}\b", typed, re.IGNORECASE))
    return Counter(
        votes_after=int(bool(accused)),
        votes_agree=int(accused[-1:] == [target]),
        votes_named=int(named),
        votes_named_and_heard=int(named and target in accused),
    )


def speed():
    """Milliseconds of CPU for a speech of about 100 characters."""
    speeches = {
        "en": "I'm the seer. Last night I checked #2 Sam and he is a wolf. "
        "#6 Carmen is good, so let's vote for Sam.",
        "zh": "我是預言家，昨晚查了2號 Sam，是狼人。"
        "前面幾位的發言我都仔細聽過了，6號 Carmen 是好人，"
        "4號 小明 一直跟票，講話也沒有重點，我覺得有點可疑。今天大家先投2號 Sam，明天再看情況。",
        "ko": "저는 예언자입니다. 어젯밤 2번 Sam님을 확인했는데 늑대였어요. 6번 Carmen님은 "
        "시민입니다. 5번 민수님도 조금 수상해요. 오늘은 2번 Sam님에게 투표합시다.",
    }
    return {language: _milliseconds(text, 300) for language, text in speeches.items()}


def floods(show):
    """Milliseconds of CPU for the slowest of the `FLOODS`, by its length, in all three scripts.

    One more is all of them shuffled, since a clause that is repeated is matched only once.
    """
    slowest, shuffled = {}, "".join(random.Random(1).choices(FLOODS, k=2000))
    for size in (500, 1000, 2000, 4000, 1_000_000):
        times = {text: _milliseconds(("a我나" + text * size)[:size], 1) for text in FLOODS}
        times["shuffled"] = _milliseconds(shuffled[:size], 1)
        slowest[size] = max(times.values())
        if show:
            print(" ", size, Counter(times).most_common(5))
    return slowest


def _milliseconds(text, repeats):
    understood(text)
    start = time.process_time()
    for _ in range(repeats):
        listen(text, 1, NAMES, SILENCE)
    return round((time.process_time() - start) / repeats * 1000, 2)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sentences", nargs="*", type=Path)
    parser.add_argument("--fanlang", type=Path)
    parser.add_argument("--llmafia", type=Path)
    parser.add_argument("--cues", action="store_true", help="the TSV files label cues as well")
    parser.add_argument("--show", action="store_true", help="print the sentences too")
    args = parser.parse_args()
    report = {path.name: score(path, args.show, args.cues) for path in args.sentences}
    for corpus in (fanlang, llmafia):
        if path := getattr(args, corpus.__name__):
            report[corpus.__name__] = {
                half: corpus(records, args.show) for half, records in halves(path).items()
            }
    if not report:
        report |= {"speech_ms": speed(), "flood_ms": floods(args.show)}
    for name, figures in report.items():
        for key, value in figures.items():
            print(name, key, json.dumps(value))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
