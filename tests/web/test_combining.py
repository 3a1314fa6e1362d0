"""A pile of combining marks is cut down, and no real writing is."""

import pytest

from tests.web.browsing import one_loop
from tests.web.finishing import fetch, finished
from wolfmoot.model.combining import without_piles
from wolfmoot.model.person import clean_name, nickname
from wolfmoot.model.table import Player
from wolfmoot.wording.translator import Translator

ACCENTS = "".join(map(chr, range(0x363, 0x370))) * 10
PILE = "Z" + ACCENTS[:120]
REAL = {
    "Thai": "น้ำที่นี่ ผู้ใหญ่ กตัญญู ปู่ สิทธิ์",
    "Vietnamese, decomposed": "Nguye\u0302\u0303n Vie\u0323\u0302t o\u031b\u0309",
    "Greek, decomposed": "\u03b1\u0314\u0301\u0345",
    "Hindi": "हिन्दी में ज़्यादा फ़ूँक कृष्ण क्\u200dष",
    "Tibetan": "བསྒྲུབས་ ཧྐྵྨླྺྼྻྂ ཨོཾ་ཧཱུྃ",
    "Hebrew": "בְּרֵאשִׁ֖ית \u05e9\u05bc\u05c1\u05b8\u05bd\u0596\u05a5",
    "Arabic": "بِسْمِ ٱللَّهِ ٱلرَّحْمَٰنِ \u0644\u0651\u064e\u0670\u0653",
    "Burmese": "မြွှို့ ကျွန်ုပ်",
    "Khmer": "ស្ត្រី ខ្ញុំ",
    "emoji": "👩🏽‍❤️‍💋‍👨🏿 1️⃣2️⃣ ❤️❤️❤️❤️❤️❤️ 🏳️‍🌈",
    "a flag of tags": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "a face": "( ͡° ͜ʖ ͡°)",
}


@pytest.mark.parametrize("script", REAL)
def test_real_writing_is_untouched(script):
    assert without_piles(REAL[script]) == REAL[script]


@pytest.mark.parametrize(
    ("pile", "marks"),
    [
        (PILE, 3),
        ("ก" + "\u0e49" * 120, 2),
        ("ก" + "\u0e49\u0e48\u0e47\u0e4a\u0e4b" * 24, 4),
        ("ཀ" + "".join(map(chr, range(0xF99, 0xFBD))) * 4, 8),
        ("!" + "\u20dd\u0489" * 60, 3),
        ("Z" + "\u200d".join(ACCENTS), 3),
        ("Z" + "\x01".join(ACCENTS), 3),
        (ACCENTS, 3),
    ],
)
def test_a_pile_is_cut_to_a_few_marks(pile, marks):
    assert sum(char not in "Zกཀ!\u200d\x01" for char in without_piles(pile)) == marks


def test_a_name_loses_its_pile_even_if_it_was_stored_with_one():
    stored = Translator("en", [Player(PILE[:32])]).name(1)
    assert nickname(PILE) == clean_name(PILE) == stored == PILE[:4]


@one_loop
async def test_the_table_and_the_replay_show_no_pile(site, visit):
    (client,) = await finished(site, "one-night", PILE, says=f"{PILE} was here")
    shown = [str(client.updates)]
    shown += [(await fetch(site, client.path + page))[1] for page in ("/replay", "/replay.json")]

    for page in shown:
        assert f"{PILE[:4]} was here" in page
        assert PILE[4] not in page
    bubble = (await visit(client)).locator(".bubble", has_text="was here")
    assert await bubble.evaluate("bubble => getComputedStyle(bubble).overflowY") == "clip"
