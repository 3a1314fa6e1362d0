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
discord-dm-refused = That answer is private, and I can't message you. Allow direct messages in this server's Privacy Settings, or use `/werewolf`, which answers for your eyes only.
discord-try-again = The form couldn't open in time. Please try again.
