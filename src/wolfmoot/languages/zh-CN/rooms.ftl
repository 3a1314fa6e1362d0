### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

den-moved = 狼窝从现在起改到这里，请别再到先前的群聊发言。
