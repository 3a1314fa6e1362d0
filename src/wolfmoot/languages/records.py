"""What must be known of each language beyond its sentences, which are in a folder of its code."""

from typing import NamedTuple


class Language(NamedTuple):
    locale: str
    """Babel's name for it, which decides how a date is written."""
    lists_with_and: bool = True
    """Whether a list is written as its locale does. If not, the entry `list-separator` joins it."""
    fallback: str | None = "en"
    """The language whose entries stand in for those that its folder lacks."""
    grammar: str | None = None
    """The package under `talk/` that hears it, if any."""
    subtags: tuple[str, ...] = ()
    """Scripts and regions that pick it among languages of one first subtag. Else the first is."""


RECORDS = {
    "en": Language("en_GB", fallback=None, grammar="english"),
    "zh-TW": Language(
        "zh_Hant_TW", lists_with_and=False, grammar="chinese", subtags=("hant", "tw", "hk", "mo")
    ),
    "zh-CN": Language(
        "zh_Hans_CN", lists_with_and=False, grammar="chinese", subtags=("hans", "cn", "sg", "my")
    ),
    "ko": Language("ko", lists_with_and=False, grammar="korean"),
}
LANGUAGES = tuple(RECORDS)


def language_of(locale: str) -> str | None:
    """Our language for a tag such as `ko-KR` or `zh_Hant`, if we have one.

    A script counts before a region, as it comes before it in a tag.
    """
    primary, *subtags = locale.strip().lower().replace("_", "-").partition(".")[0].split("-")
    alike = [code for code in RECORDS if code.partition("-")[0] == primary]
    picked = [code for subtag in subtags for code in alike if subtag in RECORDS[code].subtags]
    return next(iter(picked + alike), None)
