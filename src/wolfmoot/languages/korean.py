"""Korean particles, which follow the last sound of the word before them."""

_AFTER_CONSONANT = {"가": "이", "를": "을", "는": "은", "와": "과"}
_RIEUL = 8
_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))


def particle(word: object, ending: str) -> str:
    """The word with an ending, given as it is after a vowel: 가, 를, 는, 와, 로, 예요, 였다, 라고.

    Digits are read as numbers, and closing marks are passed over.
    """
    text = str(word)
    last = next((char for char in reversed(text) if char.isalnum()), "")
    last = _DIGITS.get(last, last)
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    if not final:
        return text + ending
    if ending.startswith("로"):
        return text + (ending if final == _RIEUL else "으" + ending)
    if ending.startswith("였"):
        return text + "이었" + ending[1:]
    if ending == "예요":
        return text + "이에요"
    return text + _AFTER_CONSONANT.get(ending, "이" + ending)
