"""Chinese, in Traditional characters: `spelling` has already converted Simplified ones."""

from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Grammar, Meaning

_NUMERAL = "[一二三四五六七八九十]"
_CENTRE = r"(?:中央|中間|中心|場中|桌上|牌堆)(?:的)?(?:底?牌)?"

_TERMS = {
    "me": r"我|本人|人家|你|他",
    "denial": r"不(?!過|錯)|沒(?!錯)|非(?!常)",
    "hedge": (
        r"我?(?:覺得|感覺|認為|猜|懷疑|估計|推測|直覺|賭)|可能|應該|大概|也許|或許|好像|似乎|像|八成"
        r"|多半|恐怕|搞不好|說不定|疑似|偏|傾向|機率|概率|我看(?![了到過的])|我想|(?<=<wolf>)吧"
    ),
    "both": r"都|兩[張個只]<role>|雙",
    "small": r"[是的了和跟有在就也都好投查驗人金號]",
    # People
    "and": r"和|跟|與|及|以及|還有|、",
    "one": r"(?:這[張個位]|那[張個位])?<seat>(?: (?:玩家|牌|同學))?",
    "seats": r"<one>(?: <and>? <one>){0,7}",
    # The last name of a list may begin a clause of its own: 投2號，3號是好人.
    "objects": r"<one>(?: (?:<and>|;)? <one>(?! (?:<adverb>|是|<label>))){0,7}",
    "whom": r"<objects>(?! 的)|他們?",
    "cards": (
        r"(?:[兩一二][張個]|<number>張)?<card>(?: (?:<and>|;|的|那|[兩一二]張|<number>張)? "
        r"(?:<card>|[兩一二]張|<number>張)){0,4}(?: 的?(?:底?牌))?"
    ),
    # Words that change nothing
    "when": r"昨天晚上|昨晚|昨夜|昨天|今天|今晚|晚上|夜裡|首夜|剛剛|剛才|第.[晚夜天]|這一?[輪局把場]",
    "adverb": (
        r"就|才|也|都|還|真的|真|確實|的確|其實|一定|肯定|絕對|必定|必然|必|鐵定|鐵|根本|明顯|顯然"
        r"|果然|竟然|居然|只|百分之?百|確定|應該|可能|大概率?|八成|多半|也許|或許|好像|似乎|恐怕|搞不好"
        r"|說不定|很|超級?|非常|有一?點|有些|有夠|蠻|滿|挺|比較|最|太|特別|十分|相當|更|好|越來越|極|並"
        r"|不|看起來|聽起來|感覺|我覺得|我認為|我看|估計|疑似|偏|[兩倆三]個?人?|實在|已經|暫時|目前|<when>"
    ),
    "adverbs": r"(?:<adverb> ){0,4}",
    "a": (
        r"(?:(?:一?[個張匹只頭名位條]|我的|我驗的|我查的|真的?|普通的?|唯一的?|全場|場上|純|鐵|定|大"
        r"|那[個張匹只]|最後一?[個匹只]?|另一[個匹只]|閉眼|悍跳|深水|倒鉤|衝鋒|孤|單純的|小小的) ){0,3}"
    ),
    "is": r"像是|是|為|像|=|就|屬於|(?:[查驗摸]出來?|查驗|結果|底牌|身分)(?:就?是|為)?",
    "what": r"<a>(?:<shady>的? )?<label>(?:牌|陣營|身分|一枚|的人)?",
    "roles": r"(?:[兩一][張個只] )?<role>(?: (?:<and>|;)? (?:一[張個只])? <role>)?牌?",
    # What may follow a description and leave it standing: not 狼隊友 or 預言家的金水.
    "end": (
        r"(?=$|[\s;、a-z]|<seat>|<when>|[啊啦喔哦呀吧耶欸囉嘛哈了呢唷喲誒我你大請快別先查驗摸跟沒無]"
        r"|的(?:$|[啊啦喔])|本人|直接|自救|而已|<report>)"
    ),
    # The speaker as the doer of a verb: said, or left out at the head of a clause.
    "i": (
        r"(?:^|我們?|大家|咱們?)(?: (?:<when>|就|也|都|先|還是|有點|比較|很|最|非常|蠻|嚴重|高度|真的|是"
        r"|要|想|會|去|來|一起|直接|全部?|請|建議|決定|打算|選擇|應該|可以|必須|一定|果斷|暫時|目前|現在"
        r"|這票|已經|有|又|只|那|好|快|趕快|麻煩|跟我|開始|個人|完全|絕對|肯定)){0,5} "
    ),
    "did": r"(?:了|過|的是|的|到)?(?:一下)?",
    "its": r"(?: 的(?:底?牌|身分|卡片?|角色))?",
    "swap": r"交換|對調|互換|調換|換",
    "mate": r"(?:我的|另一[個位名]|另外一[個位])?(?:<role>)?(?:同伴|隊友|夥伴|搭檔)|另外?一[個位名](?!<wolf>)<role>",
    "says": r"說|講|認為|覺得|告訴|聲稱|宣稱|自稱|表示|懷疑|以為|報|指控|咬|跳|認|盤|打|想|問",
    # Runs on to the end of the sentence, or until the speaker's own voice is back.
    "onward": r"<clause>(?:,(?!但|可是|不過)<clause>)*+",
    "quoted": r",?<clause>(?:,(?!但|可是|不過|所以|我|其實|大家|投|他|那)<clause>){0,1}",
}

_REWRITES = (
    (
        r"老實說|說真的|說實話|我跟你們?[說講]|我告訴你們?|我再說一次|不用說|不用懷疑|相信我|不好意思",
        ",",
    ),
    (r"(?<=<seat>)(?:玩家|牌)?,?[你他](?=<adverbs>(?:是|<label>))", ""),
    (
        r"(?<=<seat>)(?:玩家|牌)? (?:這個?人|的?(?:發言|講話|說話|行為|表現|反應|態度|票型|邏輯))(?=<adverbs><shady>)",
        "",
    ),
    (r"100,", ""),
    # Where a clause ends
    (r"(?=但是?|可是|不過|所以|因為|而且|然後|為什麼|為何)(?<=[^,.?])", ","),
    (
        r"(?<=<role>|<good>|<shady>)[啊啦喔哦]?(?:\s(?![的和跟嗎吧]|<label>)|(?=我|<seat>|<when>))",
        ",",
    ),
    (r"(?<=[\u4e00-\u9fff])\s(?=[我你誰])|(?<=<seat>)\s(?=[我誰])", ","),
    (r"<head>(?:所以|因為|而且|然後|那麼|其實|嗯|呃|好啦|總之|反正)", ""),
)

_UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:對吧|是吧|對嗎|是嗎|對不對|是不是)<close>",
    r"<head><clause>(?:\?|(?<=[嗎麼])|(?<=對吧|是吧))",
    r"<head>(?=<inside>*?(?:是不是|對不對|會不會|像不像|要不要|有沒有|是否|誰|(?<=<label>)還是<label>|嗎|難道))<clause>",
    r"(?:為什麼|為何|為啥|怎麼|憑什麼|哪|幹嘛|如何)<clause>",
    # Suppositions
    r"<head>(?=<inside>*?的話(?:<close>|[那就我你]))<onward>",
    r"(?:<seat>|我)? (?:如果|假如|假設|要是|若|萬一|除非|就算|即使|只要|但凡|假裝|否則|不然|希望|當我|下一?把|不管|無論)<onward>",
    r"<seat> (?:或者?是?|還是) <seat><clause>|(?:要麼|要嘛|上一?[局把場])<clause>",
    # Denials
    r"(?:不要|(?<![分特個])別(?!人)|不用|不能|不該|不應該?|不想|不會(?!是)|不可以|沒有?必要|沒有?理由|不敢|不必|沒有?人|不知道"
    r"|不確定|不一定|未必|不見得|不代表|沒辦法|[不沒]有?太?(?:覺得|認為|說|懷疑|投|驗|查|換|看|搶|像)"
    r"|不是說|不相?信(?= <seat> 是))<clause>",
    # What others say
    r"(?:<seat>|<role>|你們?|他們?|有人|別人|大家都)(?:玩家|牌)? (?:<adverb>|一直|又|剛|會|要|去|跟我|在|[跟對]<seat>){0,3}"
    r"<says>(?![謊話得的起])<quoted>",
    r"(?:聽說|據說|我(?:本來|原本|還)?以為)<quoted>",
    r"(?<![給發])(?<![給發]\s)(?<!<report>)(?<!<report>\s)(?:<seat>|你|他)(?:玩家|牌)? <adverbs>(?:給|發|驗|查|摸|<report>(?= <seat> <close>))(?!出|驗)<quoted>",
    # Nor is a guess a claim, or what others make of the speaker, or "(say) I'm a wolf, then ...".
    r"(?:打|盤|認為|當|看|問|到)我<adverbs>[是為]<clause>",
    r"(?:我<seat>?|底牌)<adverbs>[是為](?:(?:最後)?一?[個張匹]<wolf>|<wolf>牌|(?<=底牌是)<wolf>)(?=牌?嘛?,)",
    r"(?:覺得|猜|可能|也許)我(?:現在)?是<a><role>",
)

_RULES = (
    # One Night's deeds
    (Meaning.BOTH, r"(?:我 <and> <seat>|<seat> <and> 我) <adverbs>是 <role><end>"),
    (Meaning.PARTNER, r"<seat> <adverbs>是 (?=我的|另)<mate>|(?:^|(?=我的|另))<mate>就?是 <seat>"),
    (
        Meaning.DRINK,
        r"<i>(?:(?:<swap>|拿|喝)[走到]?<did> <cards>|(?:把(?:自己|我)<its>)?<and> <cards> <swap>)",
    ),
    (Meaning.ROB, r"<i>(?:[搶偷][走劫]?<did> <seat>|拿走?了 <seat>)(?: 的 <role>|<its>)"),
    (
        Meaning.ROB,
        r"<i>(?:(?:把(?:自己|我)<its>)?<and> <seat><its> <swap><did>牌?|從 <seat> 那[裡邊]?[搶偷拿]到?了? <roles>)",
    ),
    (
        Meaning.SWAP,
        r"<i>(?:<swap><did> <seat><its>(?: (?:<and>|;)? <seat><its>)?"
        r"|[把將] <seat><its> (?:<and>|;)? <seat><its> (?:給|做了)?<swap>)",
    ),
    (
        Meaning.SHIELD,
        r"<i>(?:(?:守護|保護|守|盾)<did> <seat>|把?我?的?盾牌?(?:放在|放|給)了?給? <seat>"
        r"|[給幫] <seat> [上放加套]了?盾)",
    ),
    (Meaning.UNMOVED, r"(?:^|我的?)(?:牌|身分)?沒有?(?:變|被[換動])"),
    (Meaning.WAKE, r"<i>(?:(?:最後)?(?:看|確認)<did>(?:自己|我)<its>|醒來(?:之?後|時)?)"),
    (
        Meaning.NOW,
        r"(?:^|我的?牌?)(?:(?:現在|最後)我?的?牌?(?:還是|是|變成了?)|還是|變成了?|成了|[拿換搶偷]到了?的?是?"
        r"|換成了?) <a><role>牌?<end>",
    ),
    (Meaning.LOOK, r"<i>(?:看|翻|查看|查|驗|偷看)<did> <cards>|<i>在 <cards> 看到了? <roles>"),
    (
        Meaning.LOOK,
        r"<i>(?:(?:查看|偷看|翻|看(?=[了到過的]))<did> <seat><its>|(?:看|查|驗)<did> <seat> 的底?牌)",
    ),
    (Meaning.DESCRIBE, r"<cards> 裡?面?(?:分別|都)?(?:是|有|為|=)? <roles><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:我|本人)(?:自己|這[邊裡張]牌?|的?(?:身分|底牌|角色|牌)|<seat>)? "
        r"(?:<adverb>|原本|本來|一開始|要|直接|先|來|起|又){0,4}(?:是|為|跳|對跳|拿[的了到]?是?|抽到|認|當)? "
        r"(?!可能|應該)<a>(?:<good>)?<role>牌?<end>",
    ),
    (
        Meaning.CLAIM,
        r"^(?:這[裡邊]是?|跳|對跳|起跳|身為|作為|底牌是?)<a>(?!<wolf>)<role>牌?<end>"
        r"|^<a><role>(?:在這裡?|在此|就?是我|報到|發言|來了)<end>",
    ),
    # Checks and verdicts
    (
        Meaning.CHECK,
        r"<i>(?:查驗|查|驗|摸|測)<did> <objects>(?: 的身分)?|我的(?:查驗|驗人)是? <seat>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:[給發丟報]了?一?[個張]?){0,2}<report> (?:給了?|是|=|在)? <objects>(?! <report>(?! <seat>))",
    ),
    (Meaning.DESCRIBE, r"<i>[給發] <objects> (?:[發丟報]了?)?一?[個張]?<report>"),
    (Meaning.DESCRIBE, r"我的<report> (?:是|=)? <objects>"),
    (
        Meaning.DESCRIBE,
        r"(?:<one>(?: (?:<and>|;)? <one>){1,7}(?= <adverbs>都)|<seats>) "
        r"(?:<adverbs>(?:<is>|不?會是) <adverbs><what>|<adverbs>(?:<shady>|<report>)的?)<end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<named>(?: <and>? <named>){0,7} (?:玩家|牌)?<adverbs>[鐵定]?<label>牌?<end>",
    ),
    (Meaning.DESCRIBE, r"<number>(?!<wolf>)<role>(?=$|<seat><report>)"),
    (Meaning.DESCRIBE, r"(?:^|(?<=覺得|認為))<a><wolf> <adverbs>(?:是|=) <objects><end>"),
    (Meaning.DESCRIBE, r"最?<shady>的(?:人)?就?是 <objects><end>"),
    (Meaning.PRONOUN, r"他們? <adverbs>(?:<is> <adverbs><what>|<shady>|<report>)<end>"),
    (Meaning.LIKEWISE, r"^<seats> 也(?:是|一樣)[啊啦喔]?$"),
    (
        Meaning.RESULT,
        r"^(?:發現|看到|結果|出來|分別|顯示|原本|本來|裡面|自己|我?的?牌|給){0,3} <adverbs>(?:<is>|有)? "
        r"(?:<roles>$|<what><end>|<roles><end>)",
    ),
    # Suspicion, votes and trust
    (Meaning.SUSPECT, r"<i>(?:懷疑|質疑|不太?相?信任?|踩) <whom>(?! <adverbs>是)"),
    (
        Meaning.SUSPECT,
        r"(?:<i>|我的?票)(?:把?票?投票?[給死出掉]?|歸票?給?|票[給死掉]?|出|推|全票打飛|放逐|處決|給(?<=票給))了? "
        r"<whom>|<i>把 <objects> (?:投|票|推|放逐)",
    ),
    (
        Meaning.SUSPECT,
        r"<seats> <adverbs>(?:狼面|<wolf>[面味]|嫌疑)<adverbs>(?:大|重|高)|<seats> 必須出",
    ),
    (Meaning.TRUST, r"<i>(?:相信|信任|信|保|站邊|力挺|挺) <whom>(?! <adverbs>是)"),
)

CHINESE = Grammar(
    script=rf"[\u4e00-\u9fff{marks.CLEARED}{marks.CAUGHT}]",
    seat=rf"(?<!\d)(\d{{1,3}}|十[一二]|{_NUMERAL}) 號位?",
    # Not a count (三個), an ordinal (第三) or part of a word (一定).
    number=rf"(?<![\d第唯萬之週周])(?:\d{{1,2}}(?!\d)|(?:(?!.號){_NUMERAL}){{1,4}}+)"
    r"(?![個張匹只次天晚夜輪局把票點定直樣起下般些開切分成位名人條頭種句枚%號])",
    centre=_CENTRE,
    positions=tuple(
        rf"第 [{digits}] [張個]?|{_CENTRE} [{digits}](?! [張個]|\d)(?: 號)?{side}"
        for digits, side in (("1一", "|最?左邊那?張?"), ("2二", ""), ("3三", "|最?右邊那?張?"))
    ),
    verdicts={
        marks.GOOD: r"好人|好身分|好牌|良民|清白|沒有?問題|可信|做好|(?<=是)好的|(?<=[是個張])[好白](?![\u4e00-\u9fff])",
        marks.SHADY: r"可疑|有問題|有鬼|怪怪的?|奇怪|(?<=[很超點好])怪|不太?對勁|詭異|有嫌疑|心虛|在?[說撒]謊|在騙人?|騙子"
        r"|假的?(?![如設裝])|在?悍跳(?!狼)|不可信",
        marks.CLEARED: rf"金水|(?<=[\d號是個張{_NUMERAL[1:-1]}])金(?![銀色錢])",
        marks.CAUGHT: r"查殺|壞人|匪(?![配票])",
    },
    terms=_TERMS,
    rewrites=_REWRITES,
    unsaid=_UNSAID,
    rules=_RULES,
)
