"""English cues, each matched in one sentence."""

_OPENS = r"(?:^|[,:]|<seat>|\b(?:and|so|but|hey|ok)\b) "

CUES = {
    "reason": rf"{_OPENS}(?:why\b|how come|what makes you|whats your reason|explain\b)",
    "vote": rf"{_OPENS}(?:who|whom|whos|where|wheres|how|which)\b<inside>{{0,30}}\bvot(?:e|ing)\b",
    "suspect": (
        rf"{_OPENS}(?:(?:who|whom|whos)\b<inside>{{0,30}}(?:suspect|think|<shady>|<wolf>)"
        r"|what do (?:you|u) (?:think|make) (?:of|about)|any (?:suspects?|reads?|thoughts)\b)"
    ),
    "role": (
        rf"{_OPENS}(?:(?:what|whats|which)\b<inside>{{0,20}}\b(?:role|card|claim)\b"
        r"|(?:what|who) (?:are|were) (?:you|u) (?:\?|,|$)|what did you (?:do|see)"
        r"|(?:are|were) (?:you|u) <a>(?:<role>|<good>)|(?:tell|give) (?:us|me) your role)"
    ),
    "you": r"\b(?:you|u|your|ur|youre)\b",
    "badge_plan": r"\bbadge (?:plan|flow|order)\b.{0,80}",
    "retraction": (
        r"\b(?:jk|(?:just|only|was|im) (?:kidding|joking)|(?:was|just) a joke"
        r"|i take (?:that|it) back|i (?:withdraw|retract)"
        r"|(?:im|i am) not (?:really|actually) <the><role>)"
    ),
    "circle": r"\b(?:in a|the|a|no) circle\b|\bcircle vote",
    "refusal": r"\b(?:no|not|dont|never|wont|against|leave|spare|risky)\b",
    "no_kill": r"\b(?:no kill|(?:kill|attack) (?:nobody|no one))\b",
}
