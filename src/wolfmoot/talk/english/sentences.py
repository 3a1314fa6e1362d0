"""English sentences: rewritten, muted where not asserted, then matched, in that order."""

from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Meaning

REWRITES = (
    # Idle words
    (r"\b(?:if you ask me|if i had to guess)\b", ",i think,"),
    (r"\b(?:no doubt|not gonna lie|no cap|(?:like|as) i (?:said|told you))\b", ","),
    (r"\b(?:trust me|believe me|to be honest|by the way|for the record|i swear)\b", ","),
    (r"\b(?:so|as) (?:you|everyone|everybody|yall|we)(?: all)? knows?\b", ","),
    (r"\b(?:without (?:a|any) doubt|more and more)\b", ""),
    (r"(?:\bon )?\b(?:night|day|round|n|d) (?:<number>|\d+|one|two|three)(?![a-z])", ","),
    (r"\b(?:100|1000),|\bone hundred percent\b", " "),
    (r"\b(?:[5-9]\d),? (?:sure)?", " probably "),
    # Said to a player's face: "Sam, I think you're a wolf"
    (r"(<seat>),? (i think|i bet) (?=(?:you|u|youre|ur)\b)", r"\2 \1 "),
    (r"(?<=<seat>),(?=(?:you|u|youre|ur)\b)", " "),
    (r"(?<=<seat>) (?:youre|ur|you are|u r|u are|your(?= an? <label>| <shady>))(?![a-z])", " is"),
    (r"<head>(?:youre|you are|ur|u r) (<a><label>),? (<named>)(?= <close>)", r"\2 is \1"),
    # Other ways to say "I'm the witch"
    (r"<head>(?:role|role claim|claim),(?=<role> <close>)", "im "),
    (r"\b(?:im|i am) not <the><role>,(?:but )?(?=just\b|only\b)", "im "),
    # Other ways to say "Sam is good" and "Sam is a wolf"
    (r"\b(?:on|with) the (?=<good> (?:side|team))|\bon (?:team|the) (?=<label>)", ""),
    (r"\bon (?:our|my) (?:side|team)\b|(?<=s\s)(?:one of|with) us\b", marks.GOOD),
    (r"(?<=s\s)in the <good>|<good> to trust\b", marks.GOOD),
    (r"\b<the>non,?(?=<wolf>)", "not "),
    (r"(?<=<seat>) checks out\b", f" is {marks.GOOD}"),
    (r"\bneither (<seat>) nor (<seat>) (?:is|are)\b", r"\1 and \2 are not"),
    (r"\b(?:found|got|caught) (<the><wolf>),(?:and )?(?:its|it is) (?=<seat>)", r",\1 is "),
    # Other ways to say "Sam is sus": "Sam is quiet and a bit sus", "Sam's story is sus"
    (
        r"<head>(<named> (?:is|s|was|has been))\s"
        r"(?:(?!\b(?:not|say|i|he|she|you|they|who|think|if))<plain>){1,30}?"
        r"(?:\sand|,(?:and|so|which is|thats)?) (?=(?:<degree> ){0,2}<shady> <close>)",
        r"\1 ",
    ),
    (
        r"(?<=<seat>)s (?:story|claim|vote|voting|behaviou?r|defen[cs]e|silence|speech|logic"
        r"|reaction)(?= <is> <a><shady>)",
        "",
    ),
    (r"\b(?:a bad feeling|something (?:is|s) (?:off|wrong)) (?:about|with)", "suspect"),
    (r"<head>(?:it )?(?:could|might|must|gotta) be(?= <named> <close>)", "i think its"),
    (r"(?<=<seat>) (?:seems|feels|is) (?:<degree> ){1,2}off <close>", f" is {marks.SHADY}"),
    (r"\bmy gut (?:says|tells me|is telling me)(?: its)?(?= <named> <close>)", "i think its"),
    # Other ways to say "vote Sam"
    (r"<head>(vote|voting|(?:main |top |prime )?suspect),(?=<seat> <close>)", r"\1 "),
    (r"\b(?:get|want) (<seat>) (?:out|gone)\b", r"vote \1"),
    (r"<head>(?:put (?:your|all)|all|everyone put your) votes? on\b", "vote"),
    # "I swapped Sam's card and Ada's", "I robbed Sam, who was the seer"
    (r"(?:(?<=<seat>s\scard)|(?<=<seat>s\srole)) and (?=<seat>)", " with "),
    (r"(?<=<seat>),? (?:who|which) (?=(?:is|was|had|turned)\b)", ",he "),
    # Where a clause ends
    (
        r"\s(?=(?:but|however|because|cause|cuz|coz|bc|since|although|which|why|so (?!<label>|is\b"
        r"|are\b))\b)",
        ",",
    ),
    (
        r"(?<!<mark>)(?<!<seat>s)\sand\b(?! (?:only|i (?:are|were))\b| (?:the )?<card>"
        r"|(?<=me\sand) <seat> (?:are|were))",
        ",and",
    ),
    (r"(?<=<mark>) and\b(?! (?:(?:i|me) (?:are|were|both)|me|myself|also)\b| <the><mark>)", ",and"),
    (r"(?<=<label>) and(?= <seat>| (?:the )?<card>| <the><label> (?:is|was|are) <seat>)", ",and"),
    (r"(?<=<label>)\s(?=(?:i|im|who|what|dont|is <seat> an?)\b)(?!i (?:think|guess) <close>)", ","),
)

UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:right|no|yes|yeah|correct|eh|huh|isnt (?:he|she|it)|or \w+)\?",
    r"<head><clause>\?(?<!,ok\?)",
    r"<head>(?:you|u) (?:sure|really think|mean)\b<clause>",
    r"\b(?:why|who|whos|how|what|whether|where|which one)\b<clause>",
    r"<head>(?:(?:so|and|but|wait|ok|then|hmm) )?(?:is|isnt|are|am|was|were|do|does|did|should"
    r"|shall|can|could|would|will|anyone|anybody)\s(?:<seat>(?! too)|(?:i|we|you|u|he|she|they|it"
    r"|else)\b)(?! <close>)<clause>",
    # Suppositions
    r"\b(?:if|unless|suppose|supposing|assume|assuming|imagine|lets say|in (?:that |which )?case"
    r"|as long as|wish|hope|hopefully|hypothetically|otherwise|either|pretend)\b<onward>",
    r"<head>say\s<onward>",
    r"(?:<seat> n?or|\b(?:one|none) of) <seat><clause>",
    r"\bneither\b<clause>",
    r"<head>(?=<inside>*?\b(?:last|previous|next|every) (?:game|match|time)\b)<clause>",
    r"\b(?:should|could|would|might)(?:ve| have| of)\s<clause>",
    # Denials
    r"\b(?:dont|do not|doesnt|didnt|did not|wont|will not|wouldnt|shouldnt|should not|never|stop"
    r"|no way|no one|nobody|no need|no reason|no proof|no evidence|doubt|unsure|idk|dunno|unlikely"
    r"|refuse|cant (?:say|tell|vote|believe|see|prove|confirm|be sure)|against(?= vot)"
    r"|not (?:sure|convinced|saying|claiming|true|like|vot\w+|going|gonna|certain|that|to|lynch"
    r"|kill)|instead of|rather than)\b(?! (?:really )?trust <seat>| believe <seat> <close>)"
    r"<clause>",
    r"\b(?:voting|lynching|killing) (?:for |out )?<seat> (?:would|is|was|will|makes|wont|seems)\b"
    r"<clause>",
    # What others say
    r"<head><named> <good> <named> <close>",  # Ada cleared Sam
    r"<head><clause>,(?:he|she|they|<seat>) (?:said|says|claims)<close>",
    r"(?:<seat>|\b(?:he|she|they|you|u|everyone|everybody|someone|people|both|who)(?:s|re)?|<role>)"
    r" (?:(?:<adverb>|<when>|is|are|was|has|have|keeps?|kept|s|all) ){0,3}<says>\b<quoted>",
    r"\b(?:according to|per(?= <seat>)|apparently|supposedly|allegedly|i heard|i thought"
    r"|i was told|rumou?r)\b<onward>",
    # A guess is no claim: "I think I'm the wolf now"
    r"\b(?:think|guess|maybe|bet|probably) (?:im|i am|i was) <a><role>",
)

RULES = (
    # One Night's deeds
    (Meaning.BOTH, r"(?:<seat> and (?:i|me)|(?:me|i) and <seat>) (?:are|were) <a><role><end>"),
    (Meaning.BOTH, r"(?:im|i am|i was) <a><role> (?:along |together )?with <seat>"),
    (Meaning.PARTNER, r"<seat> (?:is|was|s) <mate>|<mate> (?:is|was|=) <seat>"),
    (
        Meaning.OTHER,
        r"<seat> (?:is|was|s) the other(?: one)?$|the other(?: one)? (?:is|was) <seat>",
    ),
    (Meaning.PARTNER, r"<i>(?:woke(?: up)?|was awake|partnered|paired) with <seat>"),
    (
        Meaning.DRINK,
        r"<i>(?:<swapped>|took|drank|grabbed|picked|drew) (?:<mine> |cards? )?"
        r"(?:(?:with|for|from|into) )?<cards>",
    ),
    (
        Meaning.ROB,
        r"<i>(?:robbed|stole|took)(?: <the><role>(?: card)?| (?:a|the) card)? from <seat>",
    ),
    (Meaning.ROB, r"<i>(?:robbed|rob|stole) <owner>|<i>took <seat>s (?:card|role)"),
    (Meaning.ROB, r"<i><swapped> (?:<mine> |cards |roles |me )?(?:with|and|for) <owner>"),
    (
        Meaning.SWAP,
        r"<i><swapped> (?:(?:the )?(?:cards|roles) (?:of|between) )?<owner>"
        r"(?: (?:<and>|with|for|;)? <owner>)?",
    ),
    (Meaning.PROTECT, r"<i>(?:protected|guarded) <seat>"),
    (
        Meaning.SHIELD,
        r"<i>(?:shielded|(?:put|placed) (?:the|my|a) shield(?: token)? on"
        r"|gave (?:the|my|a) shield to) <seat>|<i>gave <seat> (?:the|my|a) shield"
        r"|(?:my|^the|^) shield (?:(?:is|was|went) )?(?:on|to) <seat>|<seat> (?:has|got) my shield",
    ),
    (Meaning.UNMOVED, r"<mine> (?:(?:is|was) (?:still )?(?:the same|unchanged)|hasnt changed)"),
    (
        Meaning.WAKE,
        r"<i>(?:(?:<looked>|<checked>) <mine>|woke(?: up)?|ended(?: up)?)"
        r"(?: (?:as|with) <roles>)?",
    ),
    (
        Meaning.NOW,
        r"(?:now (?:im|i am)|(?:im|i am|i was) (?:now|still)|<mine> is (?:now|still))"
        r" <roles><end>|(?:im|i am) <roles> now",
    ),
    (Meaning.LOOK, r"<i>(?:<looked>|found) <roles> (?:in|at|on|as|among) (?:<cards>|<owner>)"),
    (
        Meaning.LOOK,
        r"(?:theres|there (?:is|are|was|were)|^) <roles> (?:(?:is|are|was|were) )?"
        r"in <cards>",
    ),
    (Meaning.LOOK, r"<i>(?:<looked>|<checked>) (?:that )?<cards>"),
    (Meaning.LOOK, r"<i><looked> (?:that )?<owner> (?:as|with|had|has|holding|was) <roles><end>"),
    (
        Meaning.LOOK,
        r"<i>(?:(?:<looked>|<checked>) <seat>s (?:card|role)|<looked> (?:that )?<seat>s?)",
    ),
    (Meaning.DESCRIBE, r"<cards> (?:(?:<is>|had|has|have) )?(?:both )?<roles><end>"),
    (Meaning.LOOK, r"<seat>s card (?:is|was) <roles><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:im|i (?:<adverb> )?(?:am|was)|^am"
        r"|my (?:(?:original|starting|real|actual) )?(?:role|card) (?:is|was|=|says|said))"
        r" <a>(?:<good> )?<role><end>",
    ),
    (
        Meaning.CLAIM,
        r"<i>(?:claim(?:ing)?|(?:started|began)(?: out| off| the (?:night|game))? (?:as|with)"
        r"|was dealt|am|be|happen to be|playing(?: as)?|was given|rolled"
        r"|(?:coming|come) out as|counter claim(?:ing)?|cc|hard claim(?:ing)?) <the><role><end>",
    ),
    (
        Meaning.CLAIM,
        r"^(?:this is )?<a><role> (?:here|speaking|reporting|claim)\b|^(?:speaking )?as <the><role>"
        r"(?=$| i\b| i?ve)|^<the><role> (?:is|thats) me\b|^(?:its )?me <the><role>$",
    ),
    (Meaning.UNNAMED, r"^just an? <role><end>|^(?!<wolf>)<role> again<end>"),
    (Meaning.UNNAMED, r"<i>(?:got|drew|became|received|have|am now|was) <roles><end>"),
    # Checks and verdicts
    (
        Meaning.CHECK,
        r"<i><checked>(?: on)? <whom>|my (?:check|result)(?: <when>)? (?:was|is|on) <seat>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:found|got|have|read|caught|confirmed) <objects> (?:as|to be) <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<i>(?:found|got|have) <what> (?:(?:check|result|read) )?(?:on|in) <objects>",
    ),
    (
        Meaning.DESCRIBE,
        r"(?:<seats> (?:<adverb> )?(?:are|were|r|seem|look)(?:nt)?|<seat>"
        r"(?: (?:<and>)? <seat>){0,7} (?:(?:<adverb>|<degree>|<when>) ){0,2}<is>) <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"(?:^|(?<=think\s))(?:(?:<when>|ok|yeah|nah|and|so) )?<named>"
        r"(?: <and>? <named>){0,7} <what><end>",
    ),
    (
        Meaning.DESCRIBE,
        r"<the><wolf> (?:(?:<adverb>|<degree>) )?<is> (?:(?:<adverb>|<degree>) )?"
        r"<objects><end>",
    ),
    (Meaning.PRONOUN, r"(?:he|she|they)(?: (?:<adverb>|<degree>))? <is> <what><end>"),
    (
        Meaning.LIKEWISE,
        r"(?:and )?(?:so|as) (?:is|are) <objects>$|same (?:for|with|goes for) <objects>"
        r"|^(?:and )?<seats> (?:(?:is|are) )?(?:too|as well|also)$",
    ),
    (
        Meaning.RESULT,
        r"^(?:(?:<when>|and|i|it|its|result|the result|who|that|there|which|found|got|saw|both"
        r"|he had|she had|they had) ){0,4}(?:<is> )?(?:<roles>(?= $)|<what><end>|<roles><end>)",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i>(?:(?:vote|voting|lynch|lynching|hang|kill|exile|eliminate|execute|kick|get rid of"
        r"|go(?:ing)? (?:with|for)|switching to|locking in|nominate|(?<=everyone\s)on"
        r"|(?<=lets\s)get(?= <seat> $)|leaning(?: towards?)?|take out)(?: (?:out|off|for|on"
        r"|against|is|goes to))? <whom>|(?:suspect|suspecting|accuse|distrust|(?:dont|do not"
        r"|cant) (?:really )?(?:trust|believe)|(?:main|top|prime) suspect|(?:my|some|serious) "
        r"(?:doubts|suspicions) (?:about|of|on)|(?:<degree> ){0,2}<shady> (?:of|on|about)) <whom>"
        r"(?! (?:is|are)\b))",
    ),
    (
        Meaning.SUSPECT,
        r"my (?:vote|money|bet|guess|pick|suspicion|(?:main |top |prime )?suspects?|eye)s? "
        r"(?:(?:is|are|goes|stays|falls|lands|will be|going|to|on|for|still|=) ){1,3}<whom><end>",
    ),
    (
        Meaning.SUSPECT,
        r"(?:i think|i bet|i guess|maybe|sure|^) (?:its|it is|it (?:must|might|has to) be"
        r"|its gotta be) (?:<adverb>(?<!not) |<degree> )?<named>(?: <and> <named>)?"
        r"(?: (?:too|as well|maybe|tbh|lol))?$",
    ),
    (
        Meaning.SUSPECT,
        r"<seats> (?:(?:is|are|s) my (?:main |top |prime )?(?:vote|suspects?|pick)"
        r"|(?:has|needs) to go|s? gotta go|(?:must|should) (?:go|die|be (?:voted|lynched))"
        r"|gets my vote)\b",
    ),
    (
        Meaning.SUSPECT,
        r"<seat> (?:is giving|gives|has|s giving)(?: me| off)? <a>(?:<wolf>|<shady>|bad) (?:vibes?"
        r"|energy)|<i>(?:get|getting) <a>(?:<wolf>|<shady>|bad) vibes? (?:from|off) <objects>"
        r"|<i>(?:find|found) <objects> <a><shady>|^<shady>(?: on|=)? <objects>$",
    ),
    (
        Meaning.TRUST,
        r"<i>(?:trust|believe|vouch for|cleared|clear)"
        r" <whom>(?! (?:is|are|was|might|could|may|to)\b)",
    ),
)
