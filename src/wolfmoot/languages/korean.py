"""Korean particles, which follow the last sound of the word before them, and the honorific 님."""

import re

_AFTER_CONSONANT = {"가": "이", "를": "을", "는": "은", "와": "과"}
_AFTER_VOWEL = {
    **{after_consonant: ending for ending, after_consonant in _AFTER_CONSONANT.items()},
    "이에요": "예요",
}
_LONGER_AFTER_VOWEL = {"으로": "로", "이었": "였", "과": "와", "이": ""}
"""How each longer ending starts after a consonant, and after a vowel."""
_NIEUN, _RIEUL = 4, 8
_LATIN_CONSONANT = re.compile("(?:[bckmnp]|ng|[aeiou]ne)$")
_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))


def particle(word: object, ending: str) -> str:
    """The word with an ending, given as it is after a vowel: 가, 를, 는, 와, 로, 예요, 였다, 라고.

    Digits are read as numbers, and closing marks are passed over.
    """
    text = str(word)
    final = _final(text)
    if not final:
        return text + ending
    if ending.startswith("로"):
        return text + (ending if final == _RIEUL else "으" + ending)
    if ending.startswith("였"):
        return text + "이었" + ending[1:]
    if ending == "예요":
        return text + "이에요"
    return text + _AFTER_CONSONANT.get(ending, "이" + ending)


def without_honorific(name: str, ending: str) -> str:
    """An ending that was written to follow 님, as it is straight after this name."""
    final = _final(name)
    if final == _RIEUL and ending.startswith("으로"):
        return ending[1:]
    if final:
        return ending
    if ending in _AFTER_VOWEL:
        return _AFTER_VOWEL[ending]
    for start, short in _LONGER_AFTER_VOWEL.items():
        if ending.startswith(start):
            return short + ending.removeprefix(start)
    return ending


def _final(word: str) -> int:
    """The index of the consonant that closes a word's last syllable, or 0 if none does.

    A Latin word is judged by its spelling, which is right for every computer player's name.
    """
    letters = "".join(filter(str.isalnum, word)).lower()
    last = _DIGITS.get(letters[-1:], letters[-1:])
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    # Particles tell only ㄹ from the other consonants, so ㄴ stands for them all.
    return _RIEUL if last == "l" else _NIEUN if _LATIN_CONSONANT.search(letters) else 0
