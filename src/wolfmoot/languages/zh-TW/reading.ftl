### Time to read: a computer player's speech, and the card and the rules of a person alone.

button-moveon = 下一位發言
button-begin = 不看了，直接開始
screen-hint-waits-for-card = 看過身分牌，夜晚才會開始。
screen-hint-waits-for-rules = 慢慢看，遊戲會等你。
notice-closed-unattended = 一直沒有人回來，這場遊戲已取消，不會留下紀錄。
