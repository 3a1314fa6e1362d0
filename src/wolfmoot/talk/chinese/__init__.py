"""Chinese, in Traditional characters: `spelling` has already converted Simplified ones."""

from wolfmoot.talk import marks
from wolfmoot.talk.chinese.cues import ANSWERS, CUES
from wolfmoot.talk.chinese.rewrites import REWRITES
from wolfmoot.talk.chinese.sentences import RULES, UNSAID
from wolfmoot.talk.chinese.terms import TERMS
from wolfmoot.talk.grammar import Grammar

_NUMERAL = "[一二三四五六七八九十]"
_CENTRE = r"(?:中央|中間|中心|場中|桌上|牌堆|(?<=[兩二]張)底牌)(?:的)?(?:底?牌)?"

GRAMMAR = Grammar(
    script=rf"[\u4e00-\u9fff{marks.CLEARED}{marks.CAUGHT}]",
    seat=rf"(?<!\d)(?!(?<=下)一號(?!玩家|牌))(\d{{1,3}}|十[一二]|{_NUMERAL}) 號位?",
    # Not a count (三個), an ordinal (第三) or part of a word (一定).
    number=r"(?<![\d第唯萬之週周])(?<!第\s)(?!(?<=最後|剩下)一)"
    rf"(?:\d{{1,2}}(?!\d)|(?:(?!.號){_NUMERAL}){{1,4}}+)"
    r"(?![手口介對圈個張匹只次天晚夜輪局把票點定直樣起下般些開切分成位名人條頭種句枚%號])",
    centre=_CENTRE,
    positions=tuple(
        rf"第 [{digits}] (?!個?[晚夜天輪局])[張個]?"
        rf"|{_CENTRE} [{digits}](?! [張個]|\d)(?: 號)?{side}"
        for digits, side in (("1一", "|最?左邊那?張?"), ("2二", ""), ("3三", "|最?右邊那?張?"))
    ),
    ordinary=(
        # A short name is also the verb for the power: 我攝夢 is a claim, and 我攝夢了4號 is not.
        rf"(?<![是跳真])(?:攝夢|通靈|獵魔)(?=[了過到出給的\d]|一下|{_NUMERAL}號)",
        rf"(?<![是跳真\d])(?<!{_NUMERAL})獵(?=[了過到殺]|的?是?(?:\d|{_NUMERAL}號))",
        r"(?<![是跳真])(?:夢魘|烏鴉|魔術)了(?=[\w#@ ])|晚(?:夢魘|烏鴉|魔術)了",
        r"(?:只能|只好|[會在靠去來先要亂想被晚])(?:攝夢|通靈|獵魔|獵(?=[^人]))|變魔術",
        r"(?:我們?的|場|簡直是?|真是|根本是)夢魘|夢魘[般一]",
        r"(?:[很太好超真蠻]|有點|比較|非常)機械|機械[式化性地]",
        r"烏鴉嘴|天下烏鴉",
    ),
    verdicts={
        marks.GOOD: (
            r"好人|好身分|好牌|良民|清白|[乾幹]淨|無辜|沒有?問題|可信|做好|(?<=是)好的"
            r"|(?<=[是個張])[好白](?![\u4e00-\u9fff])"
        ),
        marks.SHADY: (
            r"可疑|有問題|有鬼|怪怪的?|奇怪|(?<=[很超點好])怪|不太?對勁|(?<=感覺)不太?對|詭異"
            r"|有嫌疑|心虛|不單純|有貓膩|在?[說撒]謊|在騙人?|騙子|假的?(?![如設裝使定])"
            r"|在?悍跳(?!狼)|不可信|聊爆了?|(?<=發言)爆炸了?|在(?:倒鉤|衝鋒)"
        ),
        marks.CLEARED: rf"金水|(?<=[\d號是個張{_NUMERAL[1:-1]}])金(?![銀色錢])",
        marks.CAUGHT: r"查殺",
        marks.EVIL: r"壞人|匪(?![配票])",
    },
    terms=TERMS,
    rewrites=REWRITES,
    unsaid=UNSAID,
    rules=RULES,
    cues=CUES,
    answers=ANSWERS,
)
