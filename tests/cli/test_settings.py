import codecs

import click
import pytest

from wolfmoot.cli.settings import load_settings

CLEAN = "WOLFMOOT_LANG=ko\nWOLFMOOT_DATABASE=게임 db/$HOME.db\nDISCORD_TOKEN=a.b=c\n"


def values():
    settings = load_settings()
    return settings.language, settings.database, settings.discord_token


def each_line(form):
    return "".join(form.format(*line.split("=", 1)) + "\n" for line in CLEAN.splitlines())


SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "no last newline": CLEAN.strip().encode(),
    "double quotes": each_line('{}="{}"').encode(),
    "single quotes": each_line("{}='{}'").encode(),
    "curly quotes": each_line("{}=“{}”").encode(),
    "export": each_line("export {}={}").encode(),
    "spaces": each_line("  {} = {}\t").encode(),
    "comments": each_line("# about\n\n{}={} # why").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_dotenv_reads_the_same_however_it_was_saved(home, saved):
    (home / ".env").write_bytes(SAVED[saved])

    assert values() == ("ko", "게임 db/$HOME.db", "a.b=c")


@pytest.mark.parametrize(
    "written", [r"C:\new\table.db", r'"C:\new\table.db"', r"'C:\new\table.db'"]
)
def test_a_windows_path_keeps_its_backslashes(home, written):
    (home / ".env").write_text(f"WOLFMOOT_DATABASE={written}\n")

    assert load_settings().database == r"C:\new\table.db"


def test_the_environment_wins_over_the_file(home, monkeypatch):
    (home / ".env").write_text("WOLFMOOT_LANG=ko\nWOLFMOOT_MAX_TABLES=7\n")
    monkeypatch.setenv("WOLFMOOT_LANG", "zh_tw")

    assert (load_settings().language, load_settings().most_tables) == ("zh-TW", 7)


def test_trusted_proxies_are_addresses_and_ranges(home, monkeypatch):
    monkeypatch.setenv("WOLFMOOT_TRUSTED_PROXIES", "127.0.0.1,10.0.0.0/8, ::1")

    shown = load_settings().shown()["WOLFMOOT_TRUSTED_PROXIES"]
    assert shown == "127.0.0.1/32, 10.0.0.0/8, ::1/128"


def test_with_no_settings_the_database_is_in_the_users_data_directory(home):
    assert load_settings().database.startswith(str(home))
    assert load_settings().database.endswith("wolfmoot/wolfmoot.db")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "WOLFMOOT_DATABSE=x",
            "WOLFMOOT_DATABSE is not a setting. Did you mean WOLFMOOT_DATABASE?",
        ),
        ("WOLFMOOT_TRUSTED_PROXIES=nginx", "WOLFMOOT_TRUSTED_PROXIES must be IP addresses"),
        ("WOLFMOOT_LANGUAGE=ko", "Did you mean WOLFMOOT_LANG?"),
        ("WOLFMOT_DATABASE=x", "Did you mean WOLFMOOT_DATABASE?"),
        ("wolfmoot_lang=ko", "Did you mean WOLFMOOT_LANG?"),
        ("WOLFMOOT_DISCORD_TOKEN=secret", "Did you mean DISCORD_TOKEN?"),
        ("WOLFMOOT_LANG=fr", "WOLFMOOT_LANG must be one of en, zh-TW, zh-CN, ko, not 'fr'"),
        ("WOLFMOOT_TIME_SCALE=0", "WOLFMOOT_TIME_SCALE must be a number above 0"),
        ("WOLFMOOT_TIME_SCALE=nan", "WOLFMOOT_TIME_SCALE must be a number above 0"),
        ("WOLFMOOT_PUBLIC_URL=example.org", "starts with http:// or https://"),
        ("WOLFMOOT_DISCORD_GATEWAY_URL=http://127.0.0.1", "starts with ws:// or wss://"),
        ("SLACK_BOT_TOKEN=xoxb-secret", "SLACK_APP_TOKEN is not set"),
        ("SLACK_APP_TOKEN=xapp-secret", "SLACK_BOT_TOKEN is not set"),
        ("\n\nxoxb-secret", "Line 3 of .env is not of the form NAME=value"),
        ("DISCORD_TOKEN: secret", "Line 1 of .env is not of the form NAME=value"),
    ],
)
def test_a_wrong_setting_is_named_and_no_token_is_shown(home, line, message):
    (home / ".env").write_text(line)

    with pytest.raises(click.ClickException) as error:
        load_settings()

    assert message in error.value.message
    assert "secret" not in error.value.message


def test_a_file_in_a_legacy_encoding_is_refused_rather_than_misread(home):
    (home / ".env").write_bytes(CLEAN.encode("cp949"))

    with pytest.raises(click.ClickException, match="save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize("text", [CLEAN, "WOLFMOOT_LANG=ko\n"], ids=["korean", "ascii"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "utf-32-le"),
        (b"", "utf-32-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_utf_32_and_unmarked_utf_16_are_refused_rather_than_misread(home, text, mark, encoding):
    (home / ".env").write_bytes(mark + text.encode(encoding))

    with pytest.raises(click.ClickException, match="save it as UTF-8"):
        load_settings()


def test_an_unknown_name_is_only_a_warning(monkeypatch, capsys):
    monkeypatch.setenv("WOLFMOOT_COLOUR", "red")

    load_settings()

    assert "WOLFMOOT_COLOUR is not a setting" in capsys.readouterr().err


@pytest.mark.parametrize(
    "url", ["postgresql://wolf:p%40ss@db/moot", "postgres://wolf@db/moot?password=p%40ss"]
)
def test_tokens_and_passwords_are_masked(monkeypatch, url):
    monkeypatch.setenv("WOLFMOOT_DATABASE", url)
    monkeypatch.setenv("DISCORD_TOKEN", "abc.def")

    shown = load_settings().shown()

    assert shown["WOLFMOOT_DATABASE"] == url.replace("p%40ss", "***")
    assert (shown["DISCORD_TOKEN"], shown["SLACK_BOT_TOKEN"]) == ("***", "not set")
