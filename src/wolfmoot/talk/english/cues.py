"""English patterns for what is not asserted. The comments hold for every language."""

_LEAD = r"(?:(?:hey|hi|yo|so|and|but|ok|okay|well|now|then|also|wait|hmm|um|uh|oi|please|pls)\s)"
_NAMES = r"<seat>(?: (?:<and>)? <seat>){0,5}"
_OPENS = rf"^{_LEAD}{{0,3}}(?:{_NAMES} {_LEAD}{{0,2}})?"
_YOU = r"(?:you|u|ya|yall)\b"
_WH = r"(?:who|whom|whos|what|whats|wat|which|why|y|how|hows|where|wheres|wdyt|wbu|hbu)\b"
_HELPS = r"(?:are|r|were|do|did|does|can|could|would|will|have|is|was)(?:nt)?"
_REQUEST = (
    r"(?:tell (?:us|me|everyone)|give (?:us|me)|explain|reveal|share|state|name|justify|defend"
    r"|speak up|say something|answer|talk to|care to|mind (?:tell|shar|explain)ing"
    r"|(?:role )?claim(?= $| (?:now|please|pls|plz|your|ur|a role|or|already))"
    r"|(?:i|we)d? (?:want|wanna|need|like|would like|love)(?: to)? (?:know|hear|your)"
    r"|lets hear|(?:your|ur) (?:role|claim|turn|vote|thoughts|reads?)(?= $| (?:please|pls|now))"
    r"|(?:you|u) (?:should|need to|have to|must) (?:claim|explain|tell)|any (?:thought|read|idea"
    r"|suspect|suspicion)s?|(?:role|thoughts|reads) (?:please|pls|plz))\b"
)
_IDLE = r"(?:(?:just|only|um|uh|well|oh|ok|okay|me|probably|maybe|i think|i guess|id say|still),? )"
_ANSWERED = r"(?= (?:(?:<laugh>|<joke>|too|here|i think|i guess|for sure) ){0,2}(?:[,.]|$))"

CUES = {
    # Who is meant. In a whole message:
    # A "you" of whom something is said.
    "said_to": (
        r"(?:(?<![^,.?])|(?<=think\s)|(?<=know\s)|(?<=and\s)|(?<=so\s)|(?<=but\s))(?:you|u)"
        r"(?=(?:re|r| are| r| were| seem| sound| look)\b(?! (?:all|both)) <what>(?: <close>|<end>))"
        r"|(?:(?<=checked\s)|(?<=robbed\s)|(?<=suspect\s)|(?<=voting\s)|(?<=vote\s)|(?<=trust\s)"
        r"|(?<=voting\sfor\s)|(?<=vote\sfor\s)|(?<=shielded\s)|(?<=copied\s)|(?<=believe\s))"
        r"(?:you|u)(?= (?:<close>|<when>|and\b|because\b|too\b))"
    ),
    # The speaker's own seat, where it stands for "I".
    "own_seat": r"<head><named>(?= (?:checked|claims)\b)",
    # A message that opens with no more than a role, or than names.
    "bare_role": rf"^{_IDLE}{{0,3}}(<the><role>){_ANSWERED}(?![,.]<summons>)",
    "bare_seat": rf"^{_IDLE}{{0,3}}({_NAMES})(?= (?:i think|probably|for sure|lol)? (?:\.|$|,"
    r"(?:i think|probably|because|he|she|they)))",
    # Questions. In one clause:
    # Nothing but a call by name.
    "call": rf"^{_LEAD}{{0,3}}(?:(?:you|u|question for|what about|how about) )?{_NAMES}"
    r"(?: (?:please|pls|plz|then|bro|dude|mate))?$",
    # A call by name in the clause itself.
    "called": (
        rf"^{_LEAD}{{0,3}}{_NAMES}(?!s\b| (?:or|isnt|was|has|seems?|said|says|voted|might|could be"
        rf"|is(?! (?:<seat>|it|that|there|your|this)))\b| <a><side>)"
        rf"|(?<=[a-z]\s){_NAMES}(?= (?:{_WH}|{_HELPS} {_YOU}))"
    ),
    # The same at a question's end, where the name is not its object. The group is the name.
    "called_last": (
        r"^who\b<inside>{0,40}\b(?:you|u)\s(?:<plain>{0,16}(?:vot(?:e|ing)(?: for)?|suspect|trust"
        r"|check)|<inside>{0,20}<wolf> is) (<seat>)$"
        r"|\b(?:you|u|your|ur)\b(?:<inside>{0,60}?\s(?!(?:of|about|for|on|to|with|at|against|and|or"
        r"|than|like|is|its|not|think|believe|[a-z]+(?:ed|ing)|trust|suspect|vote|accuse|check|rob"
        r"|see|saw|say|said|pick|choose|hate|mean|kill|lynch|exile|out|defend|protect"
        r"|save)\s)[^\s,.?]++)? "
        r"(<seat>)$|<label> (<seat>)$"
    ),
    # A question or a request with no question mark.
    "question": (
        rf"{_OPENS}(?:{_WH}(?! (?:cares|knows|a|an|i|im|we (?:know|need)|ever|claimed)\b)"
        rf"|{_HELPS} (?:{_YOU}|your\b)|{_REQUEST})|^{_LEAD}{{0,2}}(?:is|does|did) <seat>"
    ),
    # Asked for no answer.
    "rhetorical": r"^(?:right|ok|okay|no|yes|yeah|huh|eh|see|really|what)$|\bwho (?:cares|knows)\b",
    "you": r"\b(?:you|u|ya|your|ur|youre|yours|yourself|wdyt|wbu|hbu)\b",
    "everyone": r"\b(?:every(?:one|body)s?|any(?:one|body)|yall|(?:you|u) (?:all|guys)|we)\b",
    # Whose doing is asked about, so that they are the one to answer.
    "doer": (
        r"\b(?:does|did|would|will|has|do|can|could) <seat>|<seat>s (?:role|card|claim|vote"
        r"|suspect|reason)"
        r"|\b(?:who|whos|what|whats|why)(?: is| was)? <seat>(?= $| \?| [a-z]+ing\b)(?<!why\s.)"
        r"|\b(?:is|was) <seat>(?= <a>(?!<wolf>)<role>)"
    ),
    "about_me": r"(?<!tell\s)(?<!give\s)\b(?:me|im|am i|i am)\b",
    "likewise": r"\b(?:(?:what|how) about|and) (?:you|u|yourself)\b|\b[wh]bu\b",
    "reason": (
        r"\b(?:why|y|how come|how so|what (?:makes|made)|reason(?:s|ing)?|explain(?:ing)?|justify"
        r"|based on|evidence|proof|basis|logic|how (?:do|did|can) (?:you|u) (?:know|tell|be))\b"
    ),
    # A reason that is for no suspect, and a night that is still to come: neither has an answer.
    "motive": r"\b(?:lie|lied|lying|confess|admit|claim|come out|came out|reveal|bluff|pretend)",
    "later": r"\b(?:tonight|tomorrow night|next night|(?:check|guard|protect|poison) next)\b",
    "vote": (
        r"\b(?:vot(?:e|es|ing)|ballot|lynch(?:ing)?|exil(?:e|ing)|eliminat(?:e|ing)"
        r"|go(?:ing)? (?:for|with)|pick(?:ing)?|should (?:go|die))\b"
    ),
    "role": (
        r"\b(?:roles?|roleclaim|cards?|claim(?:ing)?|identity|results?|checks?|checked|reveal)\b"
        r"|\b(?:what|who|whats|whos)(?: (?:are|r|were|is|was))? (?:you|u|<seat>)(?: (?:are|were"
        r"|then|really|exactly|anyway|<seat>))? (?:[?,.]|$)"
        r"|\b(?:did|have) (?:you|u|<seat>) (?:do|done|see|seen|get|rob|swap|switch|look|wake"
        r"|start|save|poison|protect|guard|inspect|dream|curse|hunt)"
        r"|\b(?:you|u|youre|ur)(?: are| r)? <a>(?:<role>|<good>"
        r"|<report>)|<seat> <a>(?!<wolf>)<role>|(?:which|what) (?:side|team)|\bwhos? (?:is )?the "
        r"(?!<wolf>)<role>"
    ),
    "suspect": (
        r"\b(?:suspects?|suspicions?|think|thinking|thoughts?|reads?|opinion|trust|feel|make of"
        r"|wdyt|ideas?|guess|take on|view|believe|who is it|accus(?:e|ing))\b|<wolf>|<shady>"
        r"|<report>"
        r"|<seat> <a><good>"
    ),
    # One Night's circle. In one sentence:
    "circle": (
        r"(?<!in\s)\bcircle\b(?! back)|\bvot(?:e|es|ing) in circles?\b|\bone vote each\b"
        r"|\b(?:every(?:one|body)|all|each)(?: of us)?(?: (?:just|should|can))? (?:vote|point)s? "
        r"(?:(?:for|to|at|the|their|your|our|person|player|one|on|seat) ){0,5}"
        r"(?:left|right(?! now)|next|clockwise|neighbou?r)"
    ),
    # Somebody else's proposal, a supposition, or a question about it.
    "aside": (
        r"(?:<seat>|\b(?:he|she|they|you|who)) (?:(?:is|was|just) )?(?:<says>|propos)"
        r"|\b(?:why(?! not| dont)|what(?! about| if)|whats|how(?! about))\b"
        r"|\bif (?:we|you)\b<inside>{0,30}circle|\b(?:go|going|talking|running) (?:a?round )?in"
    ),
    "against": (
        r"(?<!why\s)\b(?:not|dont|never|wont|shouldnt|cant|against|refuse|forget|risky|bad|trap"
        r"|dangerous|terrible|stupid|no(?! one| wol| <wolf>| body))\b(?! (?:die|kill))"
    ),
    # The same, in the clause after.
    "dismissal": r"^(?:no|nope|nah|no way|no thanks|too risky|bad idea|not me)(?:[,.]|$)",
    # The den. `turn` is where one clause holds a choice and a refusal.
    "turn": r"(?<=<seat>)\s(?=(?:and |but )?(?:not|instead of|rather than|over|because|since)\b)",
    # A wolf's own power, whose target is not put forward for the kill.
    "other_power": (
        r"\b(?:charm|frighten|scar|fear)(?:e|ed|ing)? <seat>(?= (?:<close>|(?:and|<when>|so)\b))"
    ),
    "kill": r"\b(?:kill|attack|take|eat|bite|hit|get|go (?:for|with)|target|knife|pick)",
    "refusal": (
        r"(?<!why\s)\b(?:no|not|dont|never|wont|against|leave|spare|keep|skip|avoid|risky"
        r"|shouldnt|instead of|rather than|over|anyone but)\b"
    ),
    "no_kill": r"\b(?:no kill|(?:kill|attack) (?:nobody|no one)|(?:dont|not) (?:kill|attack) any"
    r"(?:one|body)|skip (?:the kill|tonight))\b",
}
ANSWERS = ("i", r"im \1", r"i suspect \1")
