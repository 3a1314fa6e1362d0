### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

discord-command = 狼人杀
    .about = 来玩狼人杀
discord-more = 更多
    .about = 其他命令
discord-needs = 我还不能在那个频道主持游戏。请服务器管理员帮我开启以下权限：
    .view-channel = • **查看频道**
    .send-messages = • **发送消息**
    .send-messages-in-threads = • **在子区中发送消息**
    .embed-links = • **嵌入链接**
discord-not-joined = 我还没加入这个服务器，没办法在这里发消息。请服务器管理员用下面的链接把我加进来，然后再试一次。
    .link = 把 Wolfmoot 加入服务器
discord-private-thread = 我还不在这个私人子区里，没办法发消息。请在这里提及 **@Wolfmoot** 把我加进来再试一次，或改到频道里玩。
discord-locked-thread = 那个子区已经锁定，我没办法发消息。请管理员解除锁定，或换个地方玩。
discord-cannot-post = Discord 不允许我在那个频道发消息。请服务器管理员检查我的权限和 AutoMod 设置，或换个地方玩。
discord-dm-refused = 这条回复只能给你看，但我无法私信你。请在这个服务器的隐私设置中允许私信，或改用 `/werewolf`，它的回复只有你看得到。
discord-try-again = 表单没来得及打开，请再试一次。
