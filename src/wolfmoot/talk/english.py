"""English, as it is typed in chat. `grammar` says how to read the patterns."""

from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Grammar, Meaning

_TERMS = {
    "me": r"im?|me|my|we|you|he|she|they|it",
    "denial": r"\b(?:not|no|never|isnt|arent|wasnt|werent|aint|cant|cannot|couldnt|dont)\b|snot\b",
    "hedge": (
        r"\b(?:(?:i )?(?:think|thinking|guess|guessing|bet|reckon|believe|feel|suspect)|feeling"
        r"|(?:im )?(?:pretty|fairly|almost|quite) (?:sure|certain)|probably|probs?|prolly|maybe"
        r"|perhaps|possibly|likely|might|may be|could|seems?|seemed|looks? like|looking like"
        r"|sounds?|smells?|feels|acting|acts|im[h]?o|gut|hunch|leaning|kinda|must|gotta be"
        r"|has to be|money|afraid|chances?|tempted|possible|betting|suspicion|id say)\b"
    ),
    "both": r"\b(?:both|two)\b|<number> <role>",
    "small": r"an?|the|is|am|are|was|and|or|as|to|of|so|ok|for|vote|checked|saw|just|here|out",
    # People
    "and": r"and also|and|n\b|plus|、",
    "seats": r"<seat>(?: (?:<and>|;)? <seat>){0,7}",
    # The last name of a list may begin a clause of its own: "vote Sam, Ada is good".
    "objects": r"<seat>(?: (?:<and>|;)? <seat>(?! (?:(?:is|isnt|was|s|seems)\b|=|<label>))){0,7}",
    "them": r"him|her|them|(?:this|that) (?:guy|one)",
    "whom": r"(?:both )?(?:<objects>(?!s\b)|<them>\b)",
    "owner": r"<seat>s?(?: (?:card|role))?",
    "cards": (
        r"(?:(?:the|an?|one|two|both|of|<number>) ){0,4}<card>"
        r"(?: (?:(?:<and>|;|in|of|from|on|the|one|cards?) ){0,4}<card>){0,4}(?: cards?)?"
    ),
    # Words that change nothing
    "adverb": (
        r"just|really|actually|definitely|def|defo|deffo|totally|obviously|obvi|clearly|also|still"
        r"|certainly|surely|literally|honestly|absolutely|indeed|in fact|for sure|confirmed|only"
        r"|truly|simply|already|then|so|now|both|all|not|no"
    ),
    "degree": (
        r"very|too|super|pretty|quite|kinda|kind of|sort of|a bit|a little|lowkey|low key|hella"
        r"|mad|extremely|highly|most|more|rather|way|awfully|real|being|acting|looking|playing"
        r"|probably|probs?|prolly|maybe|likely|possibly|perhaps|almost|mega|slightly|even|getting"
    ),
    "the": (
        r"(?:(?:an?|the|your|ur|our|my|one of the|another|da|real|true|actual|only|one|and only"
        r"|other|last|second|regular|plain|simple|normal|ordinary|humble|boring|poor|old|little"
        r"|most|lone|solo|confirmed|known|dirty|damn|filthy|bloody|big|total|basic|mere|two|both) ){0,4}"
    ),
    "is": (
        r"(?:is|was|are|were|r|s|re)(?:nt)?|aint|=|(?:must|might|may|could|couldnt|cant|cannot"
        r"|has to|have to|gotta|s gotta|s got to|has got to) (?:(?:not|well|also) )?be"
        r"|(?:seems?|seemed|looks?|sounds?|feels?|smells?|acts?|acting|reads?)(?: (?:to be|as))?"
        r"|(?:came|comes) (?:back|up|out)(?: as)?|turned out(?: to be)?|checked(?: out)?(?: as)?"
        r"|(?:showed|shows|turned)(?: up)?(?: as)?|has been|s been|being|flipped|as"
    ),
    "a": r"(?:(?:<adverb>|<degree>|like) ){0,4}<the>",
    "what": r"<a>(?:(?:<label>|and) ){0,2}<label>(?: (?:guy|one|person|player|side|team|card))?",
    "roles": r"<the>(?:<number> )?<role>(?: (?:<and>|;)? <the><role>)?(?: cards?)?",
    "when": r"last night|tonight|today|yesterday|this (?:round|time|game|morning)|at night|earlier",
    # What may follow a description and leave it standing: not "good at this" or "wolf bait".
    "end": (
        r"(?= (?:$|[;、]|<seat>|[^\x00-\x7f\ue000-\ue600]|(?:<when>|<adverb>|<hedge>|<checked>|here"
        r"|too|as well|af|asf|as (?:hell|fuck|heck)|btw|lol|lmao|haha|tbh|ngl|fr|rn|bro|dude|man"
        r"|guys|y?all|everyone|folks|people|ok|okay|tho|though|to me|for|from|with|i|im|trust"
        r"|believe|vote|lets|please|pls|plz|again|right now|and|since|after|based|by|in my"
        r"|at (?:the start|first)|originally|dont|ffs|omg|\d+|who|robbed|swapped|saw|looked)\b))"
    ),
    # The speaker as the doer of a verb: said, or left out at the head of a clause.
    "i": (
        r"(?:^|(?:i|we)(?:ve|m|ll|d|re)?\s)(?:(?:<adverb>|<when>|and|but|have|am|are|will|would|did|do|ok"
        r"|okay|yeah|yes|well|guys|everyone|everybody|please|pls|plz|lets|let us|should|need to"
        r"|must|gotta|have to|want to|wanna|going to|gonna|imma|ima|say|think|maybe|probably|kinda"
        r"|strongly|highly|fully|decided to|chose to|went|go|can|gunna|leaning|starting to)\s){0,5}"
    ),
    "checked": r"checked|check|looked into|scanned|inspected|investigated|verified|scried|tested|seered",
    "looked": r"(?:looked|peeked|peaked|took a (?:look|peek))(?: (?:at|in))?|saw|viewed|seen",
    "swapped": r"swapped|swaped|switched|exchanged|traded|troublemade",
    "mine": r"(?:my (?:own )?(?:card|role)|myself|mine)",
    "mate": (
        r"(?:my|the) (?:(?:fellow|other) )?(?:<role> )?(?:partner|buddy|teammate)"
        r"|my (?:fellow|other|co) <role>|the other (?!<wolf>)<role>"
    ),
    "says": (
        r"said|says|saying|say|claim(?:s|ed|ing)?|told|tells|telling|thinks?|thought|believes?"
        r"|reckons|calls?|called|calling|accus(?:es|ed|ing)|knew|knows|insists|swears|reported|reports"
        r"|suspects|wants|wrote|feels that|suggest(?:s|ed)|pretend(?:s|ed|ing)?|mentioned"
    ),
    # Runs on to the end of the sentence, or until the speaker's own voice is back.
    "onward": r"<clause>(?:,(?!but\b|however\b)<clause>)*+",
    "quoted": r",?<clause>(?:,(?!(?:but|so|i|im|which|vote|lets|thats|because)\b)and\b<clause>)*+",
}

_REWRITES = (
    (r"\b(?:if you ask me|if i had to guess)\b", ",i think,"),
    (r"\b(?:no doubt|without a doubt|not gonna lie|no cap|(?:like|as) i (?:said|told you))\b", ","),
    (r"\b(?:trust me|believe me|to be honest|by the way|for the record|i swear)\b", ","),
    (r"(?:\bon )?\b(?:night|day|round|n|d) (?:<number>|\d+|one|two|three)(?![a-z])", ","),
    (r"\b(?:100|1000),|\bone hundred percent\b", " "),
    (r"\b(?:[5-9]\d),? (?:sure)?", " probably "),
    (r"(?<=<seat>),(?=(?:you|u|youre|ur)\b)", " "),
    (r"(?<=<seat>) (?:youre|ur|you are|u r|u are|your(?= an? <label>| <shady>))(?![a-z])", " is"),
    (r"\b(?:on|with) the (?=<good> (?:side|team))|\bon (?:team|the) (?=<label>)", ""),
    (r"\bon (?:our|my) (?:side|team)\b", marks.GOOD),
    (r"(?<=<seat>) checks out\b", f" is {marks.GOOD}"),
    (r"\bget (<seat>) out\b", r"vote \1"),
    (r"\b(?:a bad feeling|something (?:is|s) (?:off|wrong)) (?:about|with)", "suspect"),
    # Where a clause ends
    (
        r"\s(?=(?:but|however|because|cause|cuz|coz|bc|since|although|which|why|so (?!<label>|is\b|are\b))\b)",
        ",",
    ),
    (r"(?<!<mark>)(?<!<seat>s)\sand\b(?! (?:only|i (?:are|were))\b| (?:the )?<card>)", ",and"),
    (r"(?<=<mark>) and\b(?! (?:(?:i|me) (?:are|were|both)|me|myself|also)\b| <the><mark>)", ",and"),
    (r"(?<=<label>) and(?= <seat>| (?:the )?<card>| <the><label> (?:is|was|are) <seat>)", ",and"),
    (r"(?<=<label>)\s(?=(?:i|im|who|what|dont|is <seat> an?)\b)(?!i (?:think|guess) <close>)", ","),
)

_UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:right|no|yes|yeah|correct|eh|huh|isnt (?:he|she|it)|or \w+)\?",
    r"<head><clause>\?(?<!,ok\?)",
    r"\b(?:why|who|whos|how|what|whether|where|which one)\b<clause>",
    r"<head>(?:(?:so|and|but|wait|ok|then|hmm) )?(?:is|isnt|are|am|was|were|do|does|did|should|shall"
    r"|can|could|would|will|anyone|anybody)\s(?:<seat>(?! too)|(?:i|we|you|u|he|she|they|it|else)\b)"
    r"(?! <close>)<clause>",
    # Suppositions
    r"\b(?:if|unless|suppose|supposing|assume|assuming|imagine|lets say|in case|wish|hope|hopefully"
    r"|hypothetically|otherwise|either|lets pretend)\b<onward>",
    r"<head>say\s<onward>",
    r"(?:<seat> n?or|\b(?:one|none) of) <seat><clause>",
    r"\bneither\b<clause>",
    r"\b(?:last|previous|next) (?:game|match)\b<clause>",
    # Denials
    r"\b(?:dont|do not|doesnt|didnt|did not|wont|will not|wouldnt|shouldnt|should not|never|stop"
    r"|no way|no one|nobody|no need|no reason|no proof|no evidence|doubt|unsure|idk|dunno|unlikely"
    r"|refuse|cant (?:say|tell|vote|believe|see)|not (?:sure|convinced|saying|claiming|true|like"
    r"|vot\w+|going|gonna|certain|that|to|lynch|kill)|instead of|rather than)\b"
    r"(?! trust <seat>)<clause>",
    # What others say
    r"(?:<seat>|\b(?:he|she|they|you|u|everyone|everybody|someone|people|both|who)(?:s|re)?|<role>)"
    r" (?:(?:<adverb>|<when>|is|are|was|has|have|keeps?|kept|s|all) ){0,3}<says>\b<quoted>",
    r"\b(?:according to|apparently|supposedly|allegedly|i heard|i thought)\b<onward>",
    # A guess is no claim: "I think I'm the wolf now"
    r"\b(?:think|guess|maybe|bet|probably) (?:im|i am|i was) <a><role>",
)

_RULES = (
    # One Night's deeds
    (Meaning.BOTH, r"(?:<seat> and (?:i|me)|(?:me|i) and <seat>) (?:are|were) <a><role><end>"),
    (Meaning.BOTH, r"(?:im|i am|i was) <a><role> (?:along |together )?with <seat>"),
    (Meaning.PARTNER, r"<seat> (?:is|was|s) <mate>|<mate> (?:is|was|=) <seat>"),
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
        r"<i><swapped> (?:(?:the )?(?:cards|roles) of )?<owner>"
        r"(?: (?:<and>|with|for|;)? <owner>)?",
    ),
    (
        Meaning.SHIELD,
        r"<i>(?:shielded|protected|guarded|(?:put|placed) (?:the|my|a) shield on"
        r"|gave (?:the|my|a) shield to) <seat>|my shield (?:is|was|went) (?:on|to) <seat>",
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
    (
        Meaning.LOOK,
        r"<i>(?:(?:<looked>|<checked>) <seat>s (?:card|role)|<looked> (?:that )?<seat>s?)",
    ),
    (Meaning.DESCRIBE, r"<cards> (?:(?:<is>|had|has|have) )?(?:both )?<roles><end>"),
    (Meaning.LOOK, r"<seat>s card (?:is|was) <roles><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:im|i (?:<adverb> )?(?:am|was)|my (?:role|card) (?:is|was|=)|^am)"
        r" <a>(?:<good> )?<role><end>",
    ),
    (
        Meaning.CLAIM,
        r"<i>(?:claim(?:ing)?|started(?: out| off)? (?:as|with)|was dealt|am|was|happen to be"
        r"|(?:coming|come) out as|counter claim(?:ing)?|cc|hard claim(?:ing)?) <the><role><end>",
    ),
    (
        Meaning.CLAIM,
        r"^<a><role> (?:here|speaking|reporting|claim)\b|^(?:speaking )?as <the><role>"
        r"(?=$| i\b| i?ve)|^<the><role> (?:is|thats) me\b|^(?:its )?me <the><role>$",
    ),
    (Meaning.UNNAMED, r"<i>(?:got|drew|became|received|have|am now) <roles><end>"),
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
        r"(?:<seats> (?:<adverb> )?(?:are|were|r|seem|look)(?:nt)?"
        r"|<seat>(?: (?:<and>)? <seat>){0,7} (?:(?:<adverb>|<degree>|<when>) ){0,2}<is>) <what><end>",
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
        r"^(?:(?:<when>|and|i|it|its|result|the result|who|that|there|which|found|got"
        r"|saw|both) ){0,4}(?:<is> )?(?:<roles>(?= $)|<what><end>|<roles><end>)",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i>(?:(?:vote|voting|lynch|lynching|hang|kill|exile|eliminate|execute|kick"
        r"|get rid of|going with|leaning towards?|take out)(?: (?:out|off|for|on|against|is|goes to))? <whom>"
        r"|(?:suspect|suspecting|accuse|distrust|(?:dont|do not|cant) trust|<shady> (?:of|on|about))"
        r" <whom>(?! (?:is|are)\b))",
    ),
    (
        Meaning.SUSPECT,
        r"my (?:vote|money|bet|guess|pick|suspicion|(?:main |top |prime )?suspects?"
        r"|eye)s? (?:(?:is|are|goes|stays|will be|going|to|on|for|still|=) ){1,3}<whom><end>",
    ),
    (
        Meaning.SUSPECT,
        r"(?:i think|i bet|sure|^)(?: its| it is| it must be| its gotta be) "
        r"(?:<adverb>(?<!not) |<degree> )?<named>(?: <and> <named>)?$",
    ),
    (
        Meaning.SUSPECT,
        r"<seats> (?:(?:is|are|s) my (?:main |top |prime )?(?:vote|suspects?|pick)"
        r"|(?:has|needs) to go|(?:must|should) (?:go|die|be (?:voted|lynched))|gets my vote)\b",
    ),
    (
        Meaning.SUSPECT,
        r"<seat> (?:is giving|gives|has|s giving)(?: me| off)? <a>(?:<wolf>|<shady>|bad)"
        r" (?:vibes?|energy)|<i>(?:find|found) <objects> <a><shady>|^<shady>(?: on|=)? <objects>$",
    ),
    (
        Meaning.TRUST,
        r"<i>(?:trust|believe|vouch for|cleared|clear)"
        r" <whom>(?! (?:is|are|was|might|could|may|to)\b)",
    ),
)

ENGLISH = Grammar(
    script=r"[a-z🐺]",
    seat=r"\b(?:seat|player|number|no\.|p) #?(\d{1,3})\b",
    number=r"(?<![a-z\d#])(?<!\d[.:])\d{1,2}(?![a-z\d%]|[.:]\d| (?:of|votes?|times|people|more)\b)",
    centre=r"(?<![a-z])(?:(?:cent(?:re|er)|middle|mid)(?: cards?)?(?![a-z])|c[123](?![a-z\d]))",
    positions=(
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:1|one)|first|1st|left(?:most)?)\b",
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:2|two)|second|2nd"
        r"|middle(?= (?:cent(?:re|er)|one)))\b",
        r"\b(?:(?:cent(?:re|er)|middle|cards?)(?: cards?)? #?(?:3|three)|third|3rd|right(?:most)?)\b",
    ),
    verdicts={
        marks.GOOD: r"(?<![a-z])(?:good|innocent|inno|clean|clear|(?<!i\s)cleared|safe|town|legit|human"
        r"|(?<=s\s)fine|trustworthy|telling the truth|village(?! idiot))(?![a-z])",
        marks.SHADY: r"(?<![a-z])(?:sus+y?|susp?ic\w{1,5}(?<!ion)|shady|sketchy?|fishy|dodgy|scummy"
        r"|lying|liar|fake|faking|bluffing|wolfy|wolfish|weird|(?:(?<=feels\s)|(?<=seems\s))off|shifty|suspect(?=[,.!]|$))(?![a-z])",
        marks.CAUGHT: r"(?<![a-z])(?:evil|bad guy|scum|guilty)(?![a-z])|🐺",
    },
    terms=_TERMS,
    rewrites=_REWRITES,
    unsaid=_UNSAID,
    rules=_RULES,
)
