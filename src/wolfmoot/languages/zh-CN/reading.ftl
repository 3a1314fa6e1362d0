### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

button-moveon = 下一位发言
button-begin = 不看了，直接开始
screen-hint-waits-for-card = 看过身份牌，夜晚才会开始。
screen-hint-waits-for-rules = 慢慢看，游戏会等你。
notice-closed-unattended = 一直没有人回来，这场游戏已取消，不会留下记录。
