### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

notice-closed-damaged = 抱歉，这局的存档已损坏，只能就此结束。现在就可以重新开一桌。
notice-closed-expired = 这局已经结束很久，发言和复盘都已删除，战绩仍然保留。
notice-message-lost = ⚠️ Wolfmoot 有一条消息损坏，没能发送。游戏照常进行，按“**{ button-me }**”就能查看你目前知道的信息。
