"""`set board`: the list of named boards, and choosing one."""

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages.editable import lobby_status
from wolfmoot.host.tables import decks, options
from wolfmoot.model.request import Reply
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.structs import replace
from wolfmoot.wording import boards, lobby
from wolfmoot.wording.phrase import Phrase


def board(ctx: Context) -> Reply:
    """Choose the board that is named. With no name, or a number of players, list the boards."""
    ctx.read().rules.setting(BOARD.name)
    sizes = {str(size): [size] for size in boards.BY_SIZE}
    if not ctx.text or ctx.text in sizes:
        return _listed(ctx, sizes.get(ctx.text, list(boards.BY_SIZE)))
    locked = ctx.lock_lobby(host=True)
    id = names.need("value-board", BOARD.choices, ctx.text)
    locked.table = table = options.choose(locked.table, BOARD, id)
    said = lobby.board_and_deck(table, decks.plan(table))
    return replace(ctx.reply(*said, lobby_status(table)), replaces=True)


def _listed(ctx: Context, sizes: list[int]) -> Reply:
    table = ctx.read().table
    hosting = table.status == "lobby" and table.host == ctx.person
    message = ctx.message(
        *(line for size in sizes for line in boards.listed(size)),
        Phrase("boards-how"),
        title=Phrase("boards-title"),
        menus=tuple(ctx.buttons.boards("boards")) if hosting else (),
    )
    return Reply((message,), personal=True)
