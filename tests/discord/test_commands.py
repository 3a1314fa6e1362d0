"""The commands as people reach them on Discord, with the real host."""

from tests.contract.korean import KOREAN
from tests.discord.party import party


async def test_every_korean_command(tmp_path):
    async with party(tmp_path, people=1) as table:
        (ann,) = table.people
        for text, expected, by_dm in KOREAN:
            before = len(table.discord.sent())
            answer = await table.say(ann, text)
            where = ann.dm if by_dm else table.channel
            assert any(expected in p.text and p.conversation is where for p in answer), text
            if by_dm:
                await table.discord.until(lambda: table.discord.sent()[-1].readers is None)
                public = [post.text for post in table.discord.sent()[before:] if not post.readers]
                assert public == [table.host.words("ko", "answered-by-dm")]
        lobby = table.public()[-1]
        await ann.type(table.channel, "!강제종료")
        offers = [table.host.words("ko", f"button-{name}") for name in ("again", "rematch")]
        await table.until(lambda: lobby.labels == offers)
        assert lobby.text.endswith(table.host.words("ko", "notice-closed-host"))


async def test_every_slash_command_is_answered_for_its_sender_alone(tmp_path):
    async with party(tmp_path, people=2) as table:
        ann, bo = table.people
        for command in table.host.commands():
            needs = " ".join(bo.mention for option in command.options if option.required)
            act = await ann.command(table.channel, f"{command.name} {needs}")
            assert act.acked, command.name
            assert table.words("refused-fault") not in act.text
            assert all(post.only_for == ann.id for post in act.posts)


async def test_options_and_autocomplete(tmp_path):
    async with party(tmp_path, "ko", people=2) as table:
        ann, bo = table.people
        assert ("예언자", "seer") in await ann.autocomplete(table.channel, "role", "role", "예언")
        values = await ann.autocomplete(table.channel, "set", "value", "", setting="night")
        assert [value for _, value in values] == ["masked", "fixed", "quick"]
        story = await ann.command(table.channel, "help", game="one-night")
        assert "한밤의 늑대인간 더 알아보기" in story.text
        await table.seat("classic")
        await ann.command(table.channel, "addbot", level="simple", count=2)
        await ann.command(table.channel, f"kick {bo.mention}")
        lobby = table.public()[0]
        await table.until(lambda: "참가자 3명" in lobby.text and "Bo" not in lobby.text.split())


async def test_every_form_opens_and_can_be_sent_as_it_stands(tmp_path):
    async with party(tmp_path, people=1) as table:
        (ann,) = table.people
        await table.seat("classic")
        (settings,) = (await table.click(ann, "button-settings")).posts
        forms = [control for control in settings.controls if " form " in control.custom_id]
        assert forms
        for control in forms:
            await ann.press(settings, control)
            assert table.words("settings-saved") in (await ann.submit({})).text
        await table.say(ann, "!닉네임")
        await table.click(ann, "button-nick")
        assert "Luna" in (await ann.submit({table.words("nick-field"): "Luna"})).text


async def test_a_personal_answer_never_shows_in_the_channel(tmp_path):
    async with party(tmp_path) as table:
        ann = table.people[0]
        ann.close_dms(50007)
        await table.seat("one-night")
        await table.start()
        await table.wait(2)
        (hint,) = await table.say(ann, f"{table.discord.mention} me")
        assert hint.text.replace("`", "") == table.words("discord-dm-refused")
