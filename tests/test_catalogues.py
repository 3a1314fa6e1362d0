"""The catalogues say the same things, and everything that the code names is in them."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

import wolfmoot
from scripts import simplified
from wolfmoot.host.commands.registry import ACTIONS, COMMANDS
from wolfmoot.languages import LANGUAGES, RECORDS, Catalogue, catalogue, language_of
from wolfmoot.languages.catalogue import resources
from wolfmoot.languages.korean import particle
from wolfmoot.languages.records import Language
from wolfmoot.rules.codec import kinds_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.games import GAMES

WHOLE = ("zh-TW", "zh-CN", "ko")
SOURCE = "\n".join(
    path.read_text(encoding="utf-8") for path in Path(wolfmoot.__file__).parent.rglob("*.py")
)


class Arguments(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language):
    return [entry for resource in resources(language) for entry in resource.body]


def arguments(language):
    """Each key's arguments. Only `words`, the slang for a name, may differ between languages."""
    found = {}
    for entry in entries(language):
        if isinstance(entry, ast.Message):
            found[entry.id.name] = Arguments(entry.value).names
            for attribute in entry.attributes:
                if attribute.id.name != "words":
                    key = f"{entry.id.name}.{attribute.id.name}"
                    found[key] = Arguments(attribute.value).names
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_is_given_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    names = Counter(e.id.name for e in entries(language) if isinstance(e, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_key_is_one_of_englishs_and_takes_the_same_arguments(language):
    english, other = arguments("en"), arguments(language)
    assert {key for key in other if english.get(key) != other[key]} == set()
    # An entry falls back whole, so one that is given needs all its attributes.
    assert {key for key in english if key.partition(".")[0] in other} == other.keys()


@pytest.mark.parametrize("language", WHOLE)
def test_a_whole_catalogue_lacks_nothing(language):
    assert arguments("en").keys() == arguments(language).keys()


def test_simplified_chinese_is_as_its_script_writes_it():
    written = simplified.texts(simplified.TARGET)
    assert written == simplified.catalogue(), "run python -m scripts.simplified"


def test_every_override_is_of_a_word_that_is_used():
    text = "".join(simplified.converted().values())
    assert [word for word in simplified.overrides() if word not in text] == []


def test_a_partial_language_falls_back_to_english(tmp_path, monkeypatch):
    resources("en")
    (tmp_path / "gsw").mkdir()
    (tmp_path / "gsw" / "link.ftl").write_text("web-link-dead = Der Link ist abgelaufen")
    monkeypatch.setattr(sys.modules[Catalogue.__module__], "_FOLDERS", tmp_path)
    monkeypatch.setitem(RECORDS, "gsw", Language("de"))

    german = Catalogue("gsw")

    assert language_of("gsw-CH") == "gsw"
    assert german.text("role-seer") == "Seer"
    assert german.text("refused-link-dead") == "Der Link ist abgelaufen"
    assert german.join(["A", "B", "C"]) == "A, B und C"


def test_every_key_that_the_code_spells_out_exists():
    keys = {
        *re.findall(r'\b[pP]hrase\(\s*"([\w.-]+)"', SOURCE),
        *(f"refused-{reason}" for reason in re.findall(r'Refused\(\s*"([\w-]+)"', SOURCE)),
        *(f"notice-{topic}" for topic in re.findall(r'\.notice\(\s*"([\w-]+)"', SOURCE)),
        *(f"notice-closed-{why}" for why in re.findall(r'\.cancel\("([\w-]+)"', SOURCE)),
        *(f"refused-unknown-{what}" for what in re.findall(r'need\("([\w-]+)"', SOURCE)),
    }
    assert len(keys) > 100
    assert {key for key in keys if key not in catalogue("en")} == set()


def test_every_event_role_setting_and_command_is_worded():
    keys = [f"event-{kind.__struct_config__.tag}" for kind in kinds_of(Event) if not kind.quiet]
    keys.remove("event-ended")
    keys += [f"command-{name}.about" for name in COMMANDS]
    for rules in GAMES.values():
        for role in rules.roles.values():
            keys += [f"role-{role.id}", f"about-{rules.name}-{role.id}", f"team-{role.team}"]
            keys.append(f"about-{rules.name}-{role.id}.intro")
        for setting in rules.settings:
            keys.append(f"setting-{setting.name}.about")
            keys += [f"value-{setting.name}-{choice}" for choice in setting.choices]
    assert [key for key in keys if key not in catalogue("en")] == []
    assert COMMANDS.keys() <= ACTIONS.keys()


def test_a_missing_argument_is_an_error_and_not_a_gap_in_a_sentence():
    with pytest.raises(LookupError):
        catalogue("en").text("event-nightfall")


@pytest.mark.parametrize(
    ("word", "ending", "joined"),
    [
        ("마녀", "가", "마녀가"),
        ("늑대인간", "가", "늑대인간이"),
        ("강도", "를", "강도를"),
        ("하수인", "를", "하수인을"),
        ("사냥꾼", "는", "사냥꾼은"),
        ("마을주민", "와", "마을주민과"),
        ("기사", "로", "기사로"),
        ("늑대왕", "로", "늑대왕으로"),
        ("마을", "로", "마을로"),
        ("하수인", "였습니다", "하수인이었습니다"),
        ("예언자", "였습니다", "예언자였습니다"),
        ("경비병", "예요", "경비병이에요"),
        ("경호원", "라고", "경호원이라고"),
        ("**늑대인간**", "는", "**늑대인간**은"),
        ("2", "가", "2가"),
        ("3", "가", "3이"),
        ("7", "로", "7로"),
    ],
)
def test_a_korean_particle_follows_the_last_sound(word, ending, joined):
    assert particle(word, ending) == joined


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        *(("en-US", "en"), ("ko_KR", "ko"), ("fr", None), ("zh", "zh-TW"), ("ZH-tw", "zh-TW")),
        *(("zh-Hant", "zh-TW"), ("zh-HK", "zh-TW"), ("zh-Hant-CN", "zh-TW")),
        *(
            ("zh-CN", "zh-CN"),
            ("zh_CN.UTF-8", "zh-CN"),
            ("zh-SG", "zh-CN"),
            ("zh-Hans-HK", "zh-CN"),
        ),
    ],
)
def test_a_locale_gives_our_nearest_language(locale, language):
    assert language_of(locale) == language
