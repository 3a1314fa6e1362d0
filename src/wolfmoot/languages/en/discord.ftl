# What only Discord needs to say. Permissions go by the names in Discord's own settings.

discord-command = werewolf
    .about = Play Werewolf
discord-more = more
    .about = More commands
discord-needs = I can't run a game in that channel yet. Ask someone who manages the server to allow me:
    .view-channel = • **View Channel**
    .send-messages = • **Send Messages**
    .send-messages-in-threads = • **Send Messages in Threads**
    .embed-links = • **Embed Links**
discord-not-joined = I'm not a member of this server, so I can't post here. Ask someone who manages it to add me with this link, then try again.
    .link = Add Wolfmoot to a server
discord-private-thread = I can't post in this private thread until I'm added to it. Mention **@Wolfmoot** here and try again, or play in a channel.
discord-locked-thread = That thread is locked, so I can't post in it. Ask a moderator to unlock it, or play somewhere else.
discord-cannot-post = Discord won't let me post in that channel. Ask someone who manages the server to check my permissions and AutoMod, or play somewhere else.
discord-dm-refused = That answer is private, and I can't message you. Allow direct messages in this server's Privacy Settings, or use `/werewolf`, which answers for your eyes only.
discord-try-again = The form couldn't open in time. Please try again.
