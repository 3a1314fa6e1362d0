## Records that are damaged or have been deleted

notice-closed-damaged = Wolfmoot's record of this game is damaged, so the game is closed. Sorry. You can open another table right away.
notice-closed-expired = This game ended long ago, so its talk and its replay have been deleted. Players' records are kept.
notice-message-lost = ⚠️ One of Wolfmoot's messages was damaged and could not be sent. The game goes on: press **{ button-me }** to see what you know.
