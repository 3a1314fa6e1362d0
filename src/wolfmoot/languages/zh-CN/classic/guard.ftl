### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-guard = 守卫
about-classic-guard = 每晚可以守护一名玩家（包括自己）不被狼人击杀，但不能连续两晚守同一人。守护挡不住毒药；同守同救的玩家仍会死亡。
    .intro = 灯笼只有一盏，门却有那么多扇。平安醒来的人，不会知道你站了一整夜。

ask-protect =
    { $about_count ->
        [0] 🛡️ 今晚要守护谁？
       *[other] 🛡️ 今晚要守护谁？不能连续守护 { $about }。
    }
    .title = 守护
choice-protect-pass = 空守
event-guarded = 第 { $night } 夜：你守护了 { $target }。

deed-guard = { $place1 } 守护了 { $place2 }。
deed-guard-nobody = { $place1 } 空守。
