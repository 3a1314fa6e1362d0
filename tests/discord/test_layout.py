import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.discord import limits
from tests.discord.recorder import note
from tests.discord.world import Version, text_of
from wolfmoot.model.message import Button, Menu, Message, Span
from wolfmoot.surfaces.discord.layout import parts_of
from wolfmoot.surfaces.discord.markup import clip, markdown


def body_of(part):
    return {
        "content": part.content,
        "embeds": [part.embed.to_dict()] if part.embed else [],
        "components": part.view.to_components() if part.view else [],
        "allowed_mentions": part.to_post()["allowed_mentions"].to_dict(),
    }


def buttons(count, prefix="b"):
    return tuple(Button(f"{prefix}{n}", f"{prefix}{n}") for n in range(count))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**a** _b_ ~~c~~ ||d||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\|"),
        ("`a` \\", "\\`a\\` \\\\"),
        ("<@1> <#2> <t:3:R>", r"\<@1\> \<#2\> \<t\:3\:R\>"),
        ("@everyone @here", "@\u200beveryone @\u200bhere"),
        ("[a](https://example.test/_b_)", r"\[a\](https\://example.test/\_b\_)"),
        ("# big", r"\# big"),
        ("-# small", r"\-# small"),
        (" 12. list", r" 12\. list"),
        (">>> quote", r"\>\>\> quote"),
        ("one\n# two\u202e", "one # two"),
    ],
)
def test_what_a_player_typed_stays_text(typed, written):
    assert markdown((Span(typed, "typed"),)) == written


def test_our_own_markup_is_kept():
    line = (
        Span("Hi ", bold=True),
        Span("Sam*", "typed", bold=True),
        Span("/werewolf `me", "code"),
        Span("general", "channel", ref="42"),
    )
    assert markdown(line) == r"**Hi Sam\***`/werewolf 'me`<#42>"


def test_no_label_or_address_ends_a_link_early():
    link = Span("The [replay]", "link", ref="http://[::1]:8000/our (game)/t/abc")
    assert markdown((link,)) == r"[The \[replay\]](http://[::1]:8000/our%20%28game%29/t/abc)"


def test_clipping_counts_utf16_and_never_halves_a_character():
    assert clip("🐺" * 40, 80) == "🐺" * 40
    assert clip("🐺" * 41, 80) == "🐺" * 39 + "…"


def test_long_text_is_split_at_line_ends_with_the_buttons_last():
    lines = [f"line {n} " + "🌕" * 40 for n in range(120)]
    message = note("\n".join(lines), title="Log", buttons=(buttons(2),), closes=1_800_000_000.4)
    parts = parts_of(message, "channel")
    shown = [line for part in parts for line in part.embed.description.split("\n")]
    assert shown == [*lines, "⏳ <t:1800000000:R>"]
    assert [(p.embed.title, bool(p.view)) for p in parts] == [
        ("Log", False),
        (None, False),
        (None, True),
    ]


@pytest.mark.parametrize(
    ("groups", "menus", "rows"),
    [
        ((3, 2), 0, [3, 2]),
        ((12, 1), 1, [5, 5, 2, 1, 1]),
        ((2, 2, 1, 1), 2, [2, 2, 2, 1, 1]),
        ((6, 6, 6, 7), 0, [5, 5, 5, 5, 5]),
    ],
)
def test_groups_keep_their_own_rows_while_there_is_room(groups, menus, rows):
    message = note(
        "Choose",
        buttons=tuple(buttons(size, f"g{n}-") for n, size in enumerate(groups)),
        menus=(Menu("More", buttons(25)),) * menus,
    )
    (part,) = parts_of(message, "channel")
    assert [len(row["components"]) for row in part.view.to_components()] == rows


@pytest.mark.parametrize("destination", ["channel", "dm", "ephemeral"])
@pytest.mark.parametrize(
    ("groups", "menus", "parts"),
    [((5, 16), (3,), 2), ((1,) * 40, (), 2), ((), (26, 0, 125), 2), ((26, 19), (60,), 3)],
)
def test_every_button_and_option_is_in_some_part(destination, groups, menus, parts):
    message = note(
        "Choose",
        buttons=tuple(buttons(size, f"g{n}-") for n, size in enumerate(groups)),
        menus=tuple(Menu("More", buttons(size, f"m{n}-")) for n, size in enumerate(menus)),
    )
    bodies = [body_of(part) for part in parts_of(message, destination)]
    assert [problem for body in bodies for problem in limits.in_message(body)] == []
    shown = [control.action for body in bodies for control in Version(body, 0).controls]
    given = (*message.buttons, *(menu.options for menu in message.menus))
    assert (shown, len(bodies)) == ([one.action for group in given for one in group], parts)


@pytest.mark.parametrize(("title", "text"), [("", "Welcome\nTable 1"), ("Welcome", "Table 1")])
def test_a_dm_does_not_repeat_its_preview(title, text):
    (part,) = parts_of(note(text, title=title, preview="Welcome"), "dm")
    assert (part.content, part.embed.title, part.embed.description) == ("Welcome", None, "Table 1")


def test_a_ping_says_what_it_is_about():
    (part,) = parts_of(Message(((Span("Sam", "ping", ref="7"),),), "Your turn"), "channel")
    assert (part.content, part.embed.description) == ("<@7> **Your turn**", "Sam")
    assert part.embed.title is None


def test_each_tone_has_its_own_colour():
    tones = ("plain", "lobby", "night", "day", "ending")
    assert len({parts_of(note("x", tone=t), "channel")[0].embed.colour for t in tones}) == 5


awkward = st.builds(
    lambda text, times: "a" + text * times,
    st.text("*_`\\<>@#-1. \n🐺가:[]|", max_size=12),
    st.sampled_from([1, 1, 30, 900]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(awkward, st.booleans()), min_size=1, max_size=4), awkward)
def test_any_text_fits_every_limit_and_reads_as_it_was_typed(texts, other):
    line = tuple(Span(text, "typed", bold) for text, bold in texts)
    choices = (Button(other, "a"),)
    message = Message((line,), other, other, (choices,), (Menu(other, choices),))
    bodies = [body_of(part) for part in parts_of(message, "dm")]
    assert [problem for body in bodies for problem in limits.in_message(body)] == []
    read = "".join(text_of({"content": body["embeds"][0]["description"]}) for body in bodies)
    assert re.sub(r"\s", "", read) == re.sub(r"\s", "", "".join(text for text, _ in texts))
