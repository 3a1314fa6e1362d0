import pytest

from wolfmoot.cli.settings import load_settings


@pytest.mark.parametrize(
    ("saved", "exported", "wanted"),
    [
        ("HTTPS_PROXY=http://a:1", {}, "http://a:1"),
        ("https_proxy=a:1", {}, "http://a:1"),
        ("HTTPS_PROXY=http://a:1", {"https_proxy": "http://b:2"}, "http://b:2"),
        ("HTTPS_PROXY=http://a:1", {"HTTPS_PROXY": ""}, None),
        ("HTTPS_PROXY=http://a:1", {"HTTP_PROXY": "http://b:2"}, "http://a:1"),
        ("", {"http_proxy": "http://b:2"}, "http://b:2"),
        ("HTTPS_PROXY=http://a:1\nNO_PROXY=.chat.example", {}, None),
        ("HTTPS_PROXY=http://a:1\nNO_PROXY=hat.example", {}, "http://a:1"),
        ("HTTPS_PROXY=http://a:1\nNO_PROXY=other.example", {"no_proxy": "*"}, None),
    ],
)
def test_the_proxy_is_read_as_other_programs_read_it(home, monkeypatch, saved, exported, wanted):
    (home / ".env").write_text(saved)
    for name, value in exported.items():
        monkeypatch.setenv(name, value)

    assert load_settings().proxy.to("wss://gateway.chat.example/socket") == wanted


def test_the_proxys_password_is_masked(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "wolf:p%40ss@a:1")

    assert load_settings().shown()["HTTPS_PROXY"] == "http://wolf:***@a:1"
    assert "p@ss" in load_settings().secrets


@pytest.mark.parametrize("value", ["socks5://wolf:secret@a:1", "http://wolf:secret@a:port"])
@pytest.mark.parametrize("token", ["", "a.b.c"])
def test_a_proxy_that_cannot_be_used_stops_nothing(monkeypatch, capsys, value, token):
    monkeypatch.setenv("HTTPS_PROXY", value)
    monkeypatch.setenv("DISCORD_TOKEN", token)

    assert load_settings().proxy.to("https://chat.example") is None
    said = capsys.readouterr().err
    assert ("HTTPS_PROXY" in said, "secret" in said) == (bool(token), False)
