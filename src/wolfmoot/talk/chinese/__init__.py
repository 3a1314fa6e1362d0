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
