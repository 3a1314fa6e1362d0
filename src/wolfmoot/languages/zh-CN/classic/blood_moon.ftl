### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-blood_moon = 血月使徒
    .words = 血月, 赤月使徒
about-classic-blood_moon = 你和狼队友一起行动，白天发言阶段一定可以自爆。你自爆后的那一晚，所有神职的技能都被封印。如果你是最后一匹狼而被放逐，你会翻牌并多活一晚、再刀一人；这一刀没能获胜的话，你在天亮时出局。
    .intro = 你向红月祈祷了一辈子。它只要一样东西，而你早就准备好了。

event-sealed = 🌑 第 { $night } 夜：血月使徒自爆，封印了神职的技能。你今晚不能行动。
event-reprieved = 🌑 { $seat } 翻牌亮出**血月使徒**。他是最后一匹狼，可以多活一晚、再刀一人；这一刀没能获胜的话，就在天亮时出局。
event-reprieve_ended = 🌑 血月西沉，**{ $seat }** 出局了。

deed-seal = { $place1 } 的自爆封印了神职当晚的技能。
died-reprieve = 被放逐，第 { $day } 天天亮时出局
