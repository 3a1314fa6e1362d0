"""How well and how fast table talk is understood. docs/table-talk.md has the figures.

python benchmarks/talk.py [SENTENCES.tsv ...] [--fanlang FILE] [--llmafia FILE] [--show]

A TSV line is a language, a text, and its statements (`wolf:2 saw:c1:seer`, or `-` for none), as
said by seat 1 at the table of `NAMES`. The last line printed is JSON.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import astuple

from wolfmoot.talk import hear

NAMES = ("Mina", "Sam", "Samantha", "小明", "민수", "Carmen")


def written(statement):
    parts = [statement.kind]
    for field in astuple(statement):
        parts += field if isinstance(field, tuple) else [field]
    return ":".join(str(part) for part in parts if part is not None)


def heard(text, speaker=1, names=NAMES):
    return [written(statement) for statement in hear(text, speaker=speaker, names=names)]


def sentences(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            language, text, meant = line.split("\t")
            yield language, text, [] if meant.strip() == "-" else meant.split()


def score(path, show):
    """Exact: just the statements meant, in any order. Misheard: any that was not meant."""
    tallies = defaultdict(Counter)
    for language, text, meant in sentences(path):
        got = heard(text)
        exact, misheard = set(got) == set(meant), not set(got) <= set(meant)
        tallies[language].update(all=1, exact=exact, misheard=misheard)
        if show and not exact:
            print(f"  {'misheard' if misheard else 'missed'}: {text} | {meant} | {got}")
    return {
        language: {"sentences": n["all"]}
        | {key: round(n[key] / n["all"], 3) for key in ("exact", "misheard")}
        for language, n in tallies.items()
    }


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def fanlang(path, show):
    """Players by true role: all who spoke, and those heard to claim seer or to name a side."""
    found = defaultdict(set)
    for speech in records(path):
        got = heard(speech["text"], speech["seat"], [""] * 9)
        player = (speech["game"], speech["seat"], speech["true_role"])
        found["spoke"].add(player)
        if "claim:seer" in got:
            found["claim_seer"].add(player)
        if any(statement.startswith(("wolf", "good")) for statement in got):
            found["say_wolf_or_good"].add(player)
        if show and got:
            print(" ", *player, got)
    return {key: Counter(role for *_, role in players) for key, players in found.items()}


def llmafia(path, show):
    """What is heard, and how often a player's next vote is for the last one they accused."""
    games, tally = defaultdict(list), Counter()
    for record in records(path):
        games[record["game"]].append(record)
    for game in games.values():
        voted = [record["text"] for record in game if record["kind"] == "vote"]
        names = sorted({record["speaker"] for record in game} | set(voted))
        accused = {}
        for record in game:
            seat, text = names.index(record["speaker"]) + 1, record["text"]
            if record["kind"] == "vote":
                if seat in accused:
                    tally.update(votes_after=1, votes_agree=names[accused.pop(seat) - 1] == text)
                continue
            got = hear(text, speaker=seat, names=names)
            tally.update([statement.kind for statement in got], messages=1, understood=bool(got))
            accused |= {seat: s.subject for s in got if s.kind in ("wolf", "suspect")}
            if show and got:
                print(" ", text, [written(statement) for statement in got])
    return tally


def speed():
    """Milliseconds of CPU for a speech of about 100 characters, and for the worst long one."""
    speeches = {
        "en": "I'm the seer. Last night I checked #2 Sam and he is a wolf. "
        "#6 Carmen is good, so let's vote for Sam.",
        "zh": "我是預言家，昨晚查了2號 Sam，是狼人。前面幾位的發言我都仔細聽過了，6號 Carmen 是好人，"
        "4號 小明 一直跟票，講話也沒有重點，我覺得有點可疑。今天大家先投2號 Sam，明天再看情況。",
        "ko": "저는 예언자입니다. 어젯밤 2번 Sam님을 확인했는데 늑대였어요. 6번 Carmen님은 "
        "시민입니다. 5번 민수님도 조금 수상해요. 오늘은 2번 Sam님에게 투표합시다.",
    }
    floods = ["Sam ", "#2", "2 ", "wolf ", "vote Sam ", "投2", "二", "2번 늑대 ", "not ", "a,", "?"]
    times = {language: _milliseconds(text, 300) for language, text in speeches.items()}
    return times | {"worst": max(_milliseconds("a我나" + text * 4000, 1) for text in floods)}


def _milliseconds(text, repeats):
    heard(text)
    start = time.process_time()
    for _ in range(repeats):
        hear(text, speaker=1, names=NAMES)
    return round((time.process_time() - start) / repeats * 1000, 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", nargs="*", type=Path)
    parser.add_argument("--fanlang", type=Path)
    parser.add_argument("--llmafia", type=Path)
    parser.add_argument("--show", action="store_true", help="print the sentences too")
    args = parser.parse_args()
    report = {path.name: score(path, args.show) for path in args.sentences}
    for corpus in (fanlang, llmafia):
        if path := getattr(args, corpus.__name__):
            report[corpus.__name__] = corpus(path, args.show)
    report["milliseconds"] = speed()
    for name, figures in report.items():
        for key, value in figures.items():
            print(name, key, json.dumps(value))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
