"""English, as it is typed in chat. `grammar` says how to read the patterns."""

from wolfmoot.talk import marks
from wolfmoot.talk.english.cues import ANSWERS, CUES
from wolfmoot.talk.english.rewrites import REWRITES
from wolfmoot.talk.english.sentences import RULES, UNSAID
from wolfmoot.talk.english.terms import TERMS
from wolfmoot.talk.grammar import Grammar

GRAMMAR = Grammar(
    script=r"[a-z🐺]",
    seat=r"\b(?:seat|player|number|no\.|p) #?(\d{1,3})\b",
    number=r"(?<![a-z\d#])(?<!\d[.:])\d{1,2}(?![a-z\d%]|[.:]\d| (?:of|votes?|times|people|more)\b)",
    centre=r"(?<![a-z])(?:(?:cent(?:re|er)|middle|mid)(?: cards?)?(?![a-z])|c[123](?![a-z\d]))",
    positions=(
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:1|one)|first|1st|left(?:most)?)\b"
        r"(?! night)",
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:2|two)|second|2nd"
        r"|middle(?= (?:cent(?:re|er)|one)))\b",
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:3|three)|third|3rd"
        r"|right(?:most)?)\b",
    ),
    ordinary=(
        r"\b(?:an?|my|our|your|worst)\s(?:(?:real|total|absolute|complete|utter|living|bloody|damn"
        r"|f[a-z]{2,4}in|big|little|actual|literal|personal|own|dirty|filthy|stupid)g?\s){0,2}"
        r"(?:nightmare|beauty)",
        r"\bnightmare(?:s|\s(?:fuel|mode|scenario|game|round|of)\b)",
        # "I'm psychic" is a boast, unless a result follows.
        r"\b(?:i'?m|am|was|be)\s(?:(?:<adverb>|<degree>|like)\s){0,3}psychic\b"
        r"(?!.{0,40}?(?:check|inspect|badge|\d|\sis\sthe))",
        r"\b(?:such|like|quite|basically|practically|bit of)\san?\s(?:psychic|magician|wild.child)",
        r"\b(?:magician|wild.child)\s(?:with|at|when|growing|as\sa|in\s(?:high|school|college))\b",
        r"\b(?:eat|eating|ate)\scrow|\bcrow\s(?:flies|about)|\bplay(?:ing|ed)\scupid",
        r"\b(?:got|get|have|had)\s(?:the|a)\scrow\svote",
        r"\bhalf.blood\sprince",
    ),
    verdicts={
        marks.GOOD: (
            r"(?<![a-z])(?:good|innocent|inno|clean|clear|(?<!i\s)cleared|safe|town|legit|human"
            r"|(?<=s\s)fine|trustworthy|telling the truth|village(?! idiot))(?![a-z])"
        ),
        marks.SHADY: (
            r"(?<![a-z])(?:sus+y?|susp?ic\w{1,5}(?<!ion)|shady|sketchy?|fishy|dodgy|scummy|lying"
            r"|liar|fake|faking|bluffing|wolfy|wolfish|weird|(?:(?<=feels\s)|(?<=seems\s))off"
            r"|shifty|suspect(?=[,.!]|$))(?![a-z])"
        ),
        marks.EVIL: (
            r"(?<![a-z])(?:evil|bad guy|baddie|scum|guilty|killer|murderer|impost[eo]r)(?![a-z])"
            r"|🐺"
        ),
    },
    terms=TERMS,
    rewrites=REWRITES,
    unsaid=UNSAID,
    rules=RULES,
    cues=CUES,
    answers=ANSWERS,
)
