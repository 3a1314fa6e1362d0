"""Korean. The verb comes last, so it is a phrase's ending that says whether it is asserted."""

from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Grammar
from wolfmoot.talk.korean.cues import ANSWERS, CUES
from wolfmoot.talk.korean.rewrites import REWRITES
from wolfmoot.talk.korean.sentences import RULES, UNSAID
from wolfmoot.talk.korean.terms import TERMS

_CENTRE = r"(?:가운데|중앙|센터|중간|바닥|버려진 (?:직업|카드))(?: (?:카드|패))?"

GRAMMAR = Grammar(
    script=r"[가-힣\u1100]",
    seat=r"(?:(?<!\d)(\d{1,3}) |(?<![가-힣])(십[일이]?|[일삼사오육칠팔구]))번(?! 째)",
    number=r"(?<![a-z\d])\d{1,2}(?!\d| (?:명|마리|번|일|표|초|분|시|판|턴|%))",
    centre=_CENTRE,
    positions=tuple(
        rf"(?:{word}|{digit}) 번?째(?! [밤날])(?: 카드)?"
        rf"|{_CENTRE} {digit}(?! [장개]|\d| 번 째)(?: 번)?{side}"
        for digit, word, side in (
            ("1", "첫", "|왼쪽"),
            ("2", "[두둘]", ""),
            ("3", "[세셋]", "|오른쪽"),
        )
    ),
    ordinary=(
        r"(?:진짜|정말|완전|그냥|의) 악몽",
        r"악몽(?:[을만도]? (?:꾸|꿨|꿈)| 같[네은군]|이[네군]| 그 자체)",
        r"까마귀 (?:고기|날자)",
    ),
    verdicts={
        marks.GOOD: (
            r"선량(?!한 [가-힣])|결백|깨끗(?=[해하합함])|마을 (?:편|팀|쪽)|무고|착한 (?:사람|편)"
            r"|좋은 (?:사람|편)|우리 (?:편|팀)|선인|확시|(?<=[\s은는])사람(?=[이입임])"
        ),
        marks.SHADY: (
            r"수상|의심|이상(?=[해하한함합했])|가짜|짭|사칭|쎄(?=[해하한함])"
            r"|(?:거짓말|구라)(?: (?:좀 )?(?:[하치]지 마(?:세요|라|요)?|그만(?: 하?[해세쳐]요?)?))?"
        ),
        marks.EVIL: r"범인|확늑",
    },
    terms=TERMS,
    rewrites=REWRITES,
    unsaid=UNSAID,
    rules=RULES,
    cues=CUES,
    answers=ANSWERS,
)
