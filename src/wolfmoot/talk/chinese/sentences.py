"""Chinese sentences: muted where not asserted, then matched."""

from wolfmoot.talk.grammar import Meaning

UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:對吧|是吧|對嗎|是嗎|對不對|是不是)<close>",
    r"<head><clause>(?:\?|(?<=[嗎麼])|(?<=對吧|是吧))|<head>那<clause>(?<=呢)",
    r"<head>(?=<inside>*?(?:是不是|對不對|會不會|像不像|要不要|有沒有|是否|誰"
    r"|(?<=<label>)還是<mark>|嗎|難道))<clause>",
    r"(?:為什麼|為何|為啥|怎麼|憑什麼|哪|幹嘛|如何)<clause>",
    # Suppositions
    r"<head>(?=<inside>*?(?:<label>的話|的話(?:<close>|<seat>|[那就我你])))<onward>",
    r"我<adverbs>是?<a><wolf>牌?,(?:那?我)?就?(?:不可能|不會|還[會能]|早就|怎麼|幹嘛|會)<clause>",
    r"我是<a><role>牌?,?那?我(?:(?:肯定|一定|絕對|就|才)不會|早就)<clause>",
    r"(?:那是?)?我<adverbs>是<a><wolf>牌?,(?:那麼?)?我的?(?:<wolf>)?隊友<clause>",
    r"(?:身為|作為)<a><role>牌?,(?:你|他|應該|就該|怎麼)|我一[個匹]<a><wolf>",
    r"<seat> 是<a><label>,那?(?:我們|<good>|<wolf>)就[贏輸完]<clause>",
    r"(?:<seat>|我)? (?:如果|假如|假設|假使|假定|要是|若|萬一|除非|就算|即使|只要|但凡|假裝|否則"
    r"|不然|希望|當我|下一?把|不管|無論)<onward>",
    r"[上前]一?[局把場](?:,<clause>|(?=<inside>{0,12}<label>)<clause>)(?:,(?!但|可是|不過|<i_am>"
    r"|<inside>*?(?:這|現在|今|昨|本[局場]))<clause>){0,2}",
    r"<seat> (?:或者?是?|還是) <seat><clause>|(?:要麼|要嘛|[上前]一?[局把場次]|以前|每次)<clause>",
    r"<head>(?=<inside>*?(?:<label>|是|當)(?:牌?的時候|才怪|就好了|個[屁頭鬼]))<clause>",
    # Denials
    r"(?:不要|(?<![分特個])別(?!人)|不用|不能|不該|不應該?|不想|不會(?!是)|不可以|沒有?必要"
    r"|沒有?理由|不敢|不必|沒有?人|不知道|不確定|不一定|未必|不見得|不代表|沒辦法|[不沒]有?太?"
    r"(?:覺得|認為|說|懷疑|投|驗|查|換|看|搶|像(?!是?<a><good>))|不是我?說|反對|昨天投"
    r"|第\d{1,2}天我?[也就]?投[了過]"
    r"|不相?信(?= <seat> 是))<clause>",
    r"(?:投|出|票|懷疑) <seat> (?:沒有?(?:意義|用|道理|必要)|是錯|是?不[對好行]|太|[就會]{1,2}輸"
    r"|是?浪費)",
    # What others say
    r"<head><clause>,(?:這|那)?是?(?:<seat>|他|你) (?:剛剛|這[麼樣]|是這[麼樣])?[說講]的<soft>"
    r"(?=\.|$|,(?:但|可是|不過|我))",
    r"(?:對於?|就|以) (?:<seat>|你|他) (?:來[說講看]|而言)<quoted>|[在依] (?:<seat>|你"
    r"|他) 看來?<quoted>"
    r"|<head>(?:<seat>|他) 的(?:說法|原話|意思|主張|查驗(?:結果)?)是?,<clause>(?:,(?!但|可是|不過)"
    r"<clause>)*+|(?:<seat>|你|他) 的<jargon>是? <seat>",
    r"(?:<seat>|<role>|你們?|他們?|有人|別人|大家都)(?:玩家|牌)? (?:<adverb>|又|剛|會|要|去|起來"
    r"|起身|上來|發言的?時候?|跟我"
    r"|在|[跟對]<seat>){0,3}<says>(?![謊話得的起]|不定|(?<=報)到)<quoted>",
    r"(?:聽說|據說|(?:根據|按照?|依照?|照) <seat> (?:的|所?[說講])|我(?:本來|原本|還)?以為)"
    r"<quoted>",
    r"(?<![給發到])(?<![給發到]\s)(?<!<report>)(?<!<report>\s)(?:<seat>|你|他)(?:玩家"
    r"|牌)? <adverbs>(?:給|發(?!言)|驗|查|摸|<inspect>(?=<did> <seat>)"
    r"|<report>(?= <seat> <close>))(?!出|驗)<quoted>",
    r"(?:在|從|按照?|照|站在?) (?:你們?|他們?|<seat>)(?:玩家|牌)? 的?(?:視角|角度|眼[裡中]|邏輯"
    r"|說法"
    r"|世界)<plain>{0,3}<quoted>|(?:你|他|<seat>) 的(?:意思|邏輯|理論|說法)就?是<quoted>",
    r"<head><checker>(?:[給發](?!言)|[查驗摸通])<quoted>",
    # What a role made of the speaker: 我是預言家驗出來的好人
    r"我<adverbs>是<a><role><of_role>",
    # Nor is a guess a claim, or what others make of the speaker, or "(say) I'm a wolf, then ...".
    r"(?:打|盤|認為|當|看|問|到)我<adverbs>[是為]<clause>",
    r"(?:我<seat>?|底牌)<adverbs>[是為](?:(?:最後)?一?[個張匹]<wolf>|<wolf>牌|(?<=底牌是)<wolf>)"
    r"(?=牌?嘛?,)",
    r"(?:覺得|猜|可能|也許)我(?:現在)?是<a><role>",
)

RULES = (
    # Words taken back, and plans
    (
        Meaning.JOKE,
        r"^(?:[哈嘿呵]{1,6}|好啦|沒有啦)? (?:我|剛剛|剛才|只?是|那是){0,3}(?:(?:開玩笑|說笑|鬧著玩"
        r"|亂講|亂說|唬爛)(?:的|啦|而已)|開個玩笑|[騙逗詐]你們?(?:玩?的|啦)|詐(?:身分"
        r"|一下)的?)<soft>$"
        r"|^我收回<soft>$|^剛[剛才][講說]的不算",
    ),
    (Meaning.UNSAY, r"^(?:[哈嘿呵]{1,6})? (?:才怪|才不是[呢咧勒]?)<soft>$"),
    (
        Meaning.WITHDRAW,
        r"^(?:我(?:其實|真的?|並|確實)不是|實際上我不是|我不跳)<a><role>牌?<soft>$|^我退<seer>$",
    ),
    (
        Meaning.PLAN,
        r"^(?:那|我的?|先|就|來|第一|[打留報說]一?[個下]?|今[晚天]的?){0,4} 警徽流<seat>{1,2}",
    ),
    (Meaning.ORDER, r"^順驗<seat>{1,2}"),
    # One Night's deeds
    (Meaning.COPY, r"<i>(?:複製|模仿|<doppelganger>)<did> <seat><its>(?! 的)"),
    (
        Meaning.GIVE,
        r"(?:<i>把?<it>我?[換塞交送]?|^我?[換塞]|^(?=給了))給了? <seat>(?= 了?$)"
        r"|<i>把<it><and> <seat><its> <swap>",
    ),
    (Meaning.KEEP, r"<i>(?:把?<it>我?)?(?:(?:留|換|拿)?給了?我?自己|自己(?:留|拿|收)[下著了走])"),
    (Meaning.UP, r"<i><shifted>(?:上|大號|大的?號碼|號碼大)的?(?:方向)?<moved>"),
    (Meaning.DOWN, r"<i><shifted>(?:下(?!一)|小號|小的?號碼|號碼小)的?(?:方向)?<moved>"),
    (Meaning.LOOK, r"<i>(?:翻開|揭開|揭露|掀開?)<did> <seat><its>"),
    (Meaning.BOTH, r"(?:我 <and> <seat>|<seat> <and> 我) <adverbs>是 <role><end>"),
    (
        Meaning.PARTNER,
        r"<seat> <adverbs>是 (?=我|另)<mate>|(?:^|(?=我的|另))<mate>就?是? <seat>(?! 的)",
    ),
    (
        Meaning.OTHER,
        r"另外?一[個位名]人?就?是 <seat>$|<seat> 是另外?一[個位名]$|[跟和] <seat> (?:相認|互認"
        r"|對到眼|是?一[起對組])",
    ),
    (
        Meaning.DRINK,
        r"<i>(?:(?:<swap>|拿|喝)[走到]?<did> <cards>|(?:把(?:自己|我)<its>)?<and> <cards> <swap>)",
    ),
    (Meaning.ROB, r"<i>(?:[搶偷][走劫]?<did> <seat>|拿走?了 <seat>)(?: 的 <role>|<its>)"),
    (Meaning.ROB, r"<i>把 <seat><its> 給?[搶偷]"),
    (
        Meaning.ROB,
        r"<i>(?:(?:把(?:自己|我)<its>)?<and> <seat><its> <swap>(?!<did>個?[位座])<did>牌?"
        r"|從 <seat> 那[裡邊]?[搶偷拿]到?了? <roles>)",
    ),
    (
        Meaning.SWAP,
        r"<i>(?:<swap>(?:<did> <seat><its> (?:<and>|;)? <seat><its>|了 <seat><its>$"
        r"|<did> <seat> 的牌)|[把將讓] <seat><its> (?:<and>|;)? <seat><its> (?:給|做了)?<swap>)"
        r"|^<seat><its> <and>? <seat><its> 被我<swap>",
    ),
    (Meaning.PROTECT, r"<i>(?:守護|保護|守)<did> <seat>"),
    (
        Meaning.SHIELD,
        r"<i>(?:盾<did> <seat>|把?我?的?盾牌?(?:放在|放|給|在)了?給? <seat>"
        r"|[給幫在] <seat><its> 身?上?[上放加套]了?盾)",
    ),
    (Meaning.UNMOVED, r"(?:^|我的?)(?:牌|身分)?沒有?(?:變|被[換動])"),
    (Meaning.WAKE, r"<i>(?:(?:最後)?(?:看|確認)<did>(?:自己|我)<its>|醒來(?:之?後|時)?)"),
    (
        Meaning.NOW,
        r"(?:^|我的?牌?)(?:(?:現在|最後)我?的?牌?(?:還是|是|變成了?)|還是|變成了?|成了"
        r"|[拿換搶偷]到了?的?是?|換成了?) <a><role>牌?<end>",
    ),
    (Meaning.LOOK, r"<i>(?:看|翻|查看|查|驗|偷看)<did> <cards>|<i>在 <cards> 看到了? <roles>"),
    (
        Meaning.LOOK,
        r"<i>(?:(?:查看|偷看|翻|看(?=[了到過的]))<did> <seat><its>"
        r"|(?:看|查|驗)<did> <seat> 的底?牌)",
    ),
    (Meaning.LOOK, r"^<seat> 的底?牌(?:我看[過了]{1,2}|是 <role>$)"),
    (Meaning.DESCRIBE, r"<cards> 裡?面?(?:分別|都)?(?:是|有|為|=)? <roles><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:我|本人)(?:自己|這[邊裡張]牌?|<seat>(?:玩家|牌)?|在?這個位置)? (?:的?(?:<when>|原本"
        r"|本來|起始|初始|開局"
        r"|真實))?(?:(?:[抽拿分]到?)?的?(?:身分|底牌|角色|職業|牌))? (?:(?![兩倆三])<adverb>|要"
        r"|直接|先|又|來|必須|只好|只能|得|現在就){0,4}(?:是|為|[對起]?跳了?"
        r"|(?:[抽拿分]|被[發分])[的了到中]{1,2}是?|(?<=[局把場次])[拿當玩]|認"
        r"|拍)? (?!可能"
        r"|應該)<a>(?:<good>)?<role>牌?<end>",
    ),
    (
        Meaning.CLAIM,
        r"^(?:這[裡邊](?:是|跳)?|底牌是?|(?=全場唯一|唯一真))<a>(?!<wolf>)<role>牌?<end>"
        r"|^<a><role>(?:在這[裡邊]?|在此|就?是我|報到|發言|來了)<end>",
    ),
    (Meaning.OPENING, r"^(?:跳|對跳|起跳|身為|作為)<a>(?!<wolf>)<role>牌?<end>"),
    (Meaning.UNNAMED, r"^(?!<wolf>)<role>一[枚個名]$"),
    # Checks and verdicts
    (Meaning.INSPECT, r"<i><inspect><did> <objects>(?: 的身分)?"),
    (
        Meaning.CHECK,
        r"<i>(?:查驗|查|驗|摸|測)<did> <objects>(?: 的身分)?|我的(?:查驗|驗人)是? <seat>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:[給發丟報]了?一?[個張]?){0,2}<report> (?:[給發丟]{1,2}[了到]?|是|=|在)? <objects>"
        r"(?! <report>(?! <seat>))",
    ),
    (Meaning.DESCRIBE, r"<i>[給發] <objects> (?:[發丟報]了?)?一?[個張]?<report>"),
    (Meaning.DESCRIBE, r"(?:我|^<when>)的<report> (?:是|=)? <objects>"),
    (
        Meaning.DESCRIBE,
        r"(?:<one>(?: (?:<and>|;)? <one>){1,7}(?= <adverbs>都)|<seats>) "
        r"(?:<adverbs>(?:<is>|不?會是) <adverbs><what>|<adverbs>(?:<shady>|<report>)的?)<end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<named>(?: <and>? <named>){0,7} (?:玩家|牌)?<adverbs>[鐵定]?<label>牌?<end>",
    ),
    (Meaning.DESCRIBE, r"<number>(?!<wolf>)<role>(?=[啊啦喔]?$|<seat><report>)"),
    (
        Meaning.DESCRIBE,
        r"(?:^|(?<=覺得|認為|感覺|懷疑)|(?<=[猜想賭看]))<a><wolf> <adverbs>(?:是|="
        r"|在(?= <named>$)) <objects><end>",
    ),
    (Meaning.DESCRIBE, r"最?<shady>的(?:人)?就?是 <objects><end>"),
    (Meaning.PRONOUN, r"他們? <adverbs>(?:<is> <adverbs><what>|<shady>|<report>)<end>"),
    (Meaning.LIKEWISE, r"^<seats> 也(?:是|一樣)[啊啦喔]?$"),
    (
        Meaning.RESULT,
        r"^(?:發現|看到|結果|出來|分別|顯示|原本|本來|裡面|自己|我?的?牌|給){0,3} <adverbs>(?:<is>"
        r"|有)? (?:<roles>$|<what><end>|<roles><end>)",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i>(?:(?:懷疑|質疑|不太?相?信任?|踩|想[投出])(?:的(?:人|對象)?(?:就|還)?是)? <whom>"
        r"(?! <adverbs>是))",
    ),
    (Meaning.SUSPECT, r"^我?(?:覺得|猜|認為|感覺)<adverbs>(?<!不)是 <named>[吧啦欸耶]?$"),
    # What a player does is shady: 3號一直跟票很可疑.
    (
        Meaning.SUSPECT,
        r"(?:^|(?<=覺得|感覺))<named> (?!的人)(?:(?![我你他被])<plain>){1,12}(?:"
        r"(?<![不沒是有算會])(?:很|超|有點|有些|蠻|太|非常)|(?<=發言|反應|態度|邏輯))<shady><end>",
    ),
    (
        Meaning.SUSPECT,
        r"(?:我的?這?一?|^|<i>把)票[都會就要先]?(?:投給|[給投]) <whom>"
        r"|<i>(?:鎖定|選(?= <named> [吧啦了]?$)"
        r"|把?票?投票?[給死出掉]?|歸票?給?|票[給死掉]?|出|推|全票打飛|放逐|處決|吊|抗推)了? <whom>"
        r"|<i>把 <objects> (?:投|票|推|放逐|送走|弄出)",
    ),
    (
        Meaning.SUSPECT,
        r"<seats> 的?<adverbs>(?:<wolf>[面味]|嫌疑)(?:(?!不)<adverb>){0,3}(?:大|重|高|濃)"
        r"|<seats> (?:必須出|[很超]?有點?<wolf>味|出局吧|投下去)",
    ),
    (
        Meaning.TRUST,
        r"<i>(?:相信|信任|信|保|站邊|力挺|挺) <whom>(?! <adverbs>是)|^<seats> 我保了?$",
    ),
)
