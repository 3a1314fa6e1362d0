role-blood_moon = 血月使徒
    .words = 血月, 赤月使徒
about-classic-blood_moon = 你和狼隊友一起行動，白天發言階段一定可以自爆。你自爆後的那一晚，所有神職的技能都被封印。如果你是最後一匹狼而被放逐，你會翻牌並多活一晚、再刀一人；這一刀沒能獲勝的話，你在天亮時出局。
    .intro = 你向紅月祈禱了一輩子。它只要一樣東西，而你早就準備好了。

event-sealed = 🌑 第 { $night } 夜：血月使徒自爆，封印了神職的技能。你今晚不能行動。
event-reprieved = 🌑 { $seat } 翻牌亮出**血月使徒**。他是最後一匹狼，可以多活一晚、再刀一人；這一刀沒能獲勝的話，就在天亮時出局。
event-reprieve_ended = 🌑 血月西沉，**{ $seat }** 出局了。

deed-seal = { $place1 } 的自爆封印了神職當晚的技能。
died-reprieve = 被放逐，第 { $day } 天天亮時出局
