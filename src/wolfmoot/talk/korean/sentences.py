"""Korean sentences: muted where not asserted, then matched."""

from wolfmoot.talk.grammar import Meaning

UNSAID = (
    # Questions, with a question mark or without
    r"<head><clause>,(?:맞지|맞죠|그치|그쵸|그렇지|그렇죠)\?",
    r"<head><clause>(?:\?|(?<=[을일할갈될볼닐]까)|(?<=[^아으][냐])|(?<=[^보더아]니)"
    r"|(?<=[을일할갈될볼닐]까요)|(?<=나요)|(?<=[인한닌]가요)|(?<=[인한닌]가)|(?<=[입습합됩]니까))",
    r"<seat> 투표[는를]? (?=누구|누굴|어디|왜)",
    r"(?<!<letter>)(?:왜|누가|누구|어떻게|설마|어째서)<clause>",
    # Suppositions
    r"<head>(?=<inside>*?(?:(?:<letter>|<label>)면(?:은|요)?<stop>|고 (?:치|가정)|라 해도|경우"
    r"|[라어여]도\s(?<!믿어도\s)))<clause>(?:,<clause>)*+",
    r"(?:[전지]난?|저번) 판(?:에는?|엔|은)?,?<clause>(?:,(?!<inside>*?(?:이번|지금|오늘|어[제젯]))"
    r"(?=<inside>*?(?:였|이었))<clause>)*+",
    r"(?:만약|만일|저번)<clause>",
    # What others say
    r"<head><clause>,<seat>의? (?:말|주장)(?:로는|대로면|에 (?:따르|의하)면)요?(?=\.|$)",
    r"<head><seat>(?:의? (?:주장|말|입장|시점)(?:은|으?로는|에서는?|에선)?,|(?:이?가"
    r"|이) (?:보기엔|보기에는?"
    r"|볼 [땐때]),?)<clause>(?:,<clause>)?",
    r"<head>(?=<inside>*?(?:[라다자]고 (?:하|했|해|함|한|합|말|주장|그[래랬러]|우[기겼]|거짓)"
    r"|(?:<label>이?|[니했였었왔봤꿨])[래대](?:요|서)?<stop>|[라다](?:던데|더라|는데|며|면서|잖아"
    r"|네요?<stop>)|[랬댔]|[랍답]니다|하[대재]요?<stop>|[라다]는\s|[인한] 척|말(?:로는|에 따르면"
    r"|대로)))<clause>",
    r"<seat>(?:이?[가는]|은|이) <adverbs><seat> <topic>(?:을|를)? <adverbs>(?:<shady>"
    r"|<label>이?라고)<clause>",
    r"(?:<seat>|너|네|니|그쪽)의? (?:입장|시점|논리|눈|생각|주장)(?:에서|에선|엔|에는|으?로"
    r"|대로)<clause>",
    r"<seat><topic> (?:그러는데|그러던데|말하길|말하는데),?<clause>",
    # Denials
    r"<head>(?=<inside>*?(?:지는? (?:마|말|맙)|(?<!<letter>)(?:안|못(?! 믿))(?:\s"
    r"|[해했함돼됨됩되가감봤바찍뽑]|<shady>)|적 없|(?:건|게|것은|거) 아[니님냐닙]"
    r"|<shady>[이가을]? (?:많|없|풀|받|그만|거두|해서,(?:미안|죄송))|필요[가는]? 없|반대"
    r"|생각[은하]?지? 않|모르겠))<clause>",
    r"<seat> (?:이?나|아니면|또는|혹은) <seat><clause>|<seats> (?:둘 )?중<clause>",
)

RULES = (
    # Words taken back, and plans
    (
        Meaning.JOKE,
        r"^(?:(?:아까|방금|그건?|그냥|사실은?|(?:[내제]가? )?(?:한 |했던 )?(?:얘기|말|발언"
        r"|거)[은는]?"
        r"|건|는|미안|반응을 보려고) ){0,3}<joke>$",
    ),
    (Meaning.UNSAY, r"^(?:사실은? 아(?:님|니야|냐|니에요|닙니다)|[은는] 무슨|일 리가)$"),
    (
        Meaning.WITHDRAW,
        r"^(?:(?:<me>|아까|방금) ){0,2}<role> (?:커밍(?:아웃)?|주장)[은는]? (?:취소|철회)"
        r"(?:요|할게요?|합니다|함)?$",
    ),
    (
        Meaning.WITHDRAW,
        r"(?:<me> 사실은?|^사실은? (?:<me>)?) <role>[이가]? 아[니님냐닙](?:<is>|니다|에요)?$",
    ),
    (Meaning.PLAN, r"^(?:[내제] )?배지 계획 <seat>{1,2}"),
    # One Night's deeds
    (Meaning.COPY, r"<i><seat><its> <object> (?:복제|복사|카피)(?:했|함|해서|하고)<did>"),
    (
        Meaning.GIVE,
        r"<i>(?:<it> )?<seat> (?:이?한테|에게|께) (?:<it> )?(?:줬|줌|드렸|넘겼|넘김)<did>"
        r"|<i><it> <seat><its> <and> <swapped><did>",
    ),
    (Meaning.KEEP, r"<it> [내제]가 (?:가졌|가짐|가져왔|챙겼)<did>"),
    (Meaning.UP, r"(?:위|(?:큰|높은|다음) 번호)(?: 쪽| 방향)?으?로 <shifted>"),
    (Meaning.DOWN, r"(?:아래|밑|(?:작은|낮은|이전) 번호)(?: 쪽| 방향)?으?로 <shifted>"),
    (Meaning.LOOK, r"<i><seat> 의? 카드[을를]? (?:공개했|뒤집었|공개함|뒤집음)<did>"),
    (
        Meaning.BOTH,
        r"(?:<me> <and> <seat>|<seat> <and> <me>|<me> <seat> <and> (?:같이|함께))<topic> <role>"
        r"<verdict><end>",
    ),
    (Meaning.PARTNER, r"<seat><topic> <mate><is>?<stop>|<mate>[는가은이]? <seat>이?<is>?<stop>"),
    (
        Meaning.OTHER,
        r"<seat> <and> (?:서로 )?(?:눈을? 마주|같이 [깼깨일]|확인했)<did>|(?:다른|나머지) (?:한 명"
        r"|하나)[은는] <seat>",
    ),
    (
        Meaning.DRINK,
        r"<i>(?:[내제] 카드[를랑]? )?<cards> (?:<and>|<object>) (?:(?:[내제] )?카드를? )?"
        r"(?:<swapped>|가져왔|가져옴|마셨)<did>",
    ),
    (
        Meaning.ROB,
        r"<i><seat><its> (?:<object>|한테서|에게서) (?:(?:카드|<role>)(?: 카드)?[을를]? )?"
        r"(?:훔쳤|훔침|훔쳐|털었|털어|뺏었|뺏어|뺏음|빼앗|강탈|가져왔|가져옴)<did>",
    ),
    (
        Meaning.SWAP,
        r"<i><seat><its> (?:<and>|[을를])? <seat><its> (?:<and>|<object>) (?:둘을? "
        r"|카드를? )?<swapped><did>",
    ),
    (
        Meaning.ROB,
        r"<i>(?:[내제] 카드[를랑]? )?<seat><its> <and> (?:(?:[내제] )?카드를? )?<swapped><did>",
    ),
    (
        Meaning.PROTECT,
        r"<i><seat><its> <object> (?:보호(?:했|함|해 줬)|수호(?:했|함)|지켰|지킴)<did>",
    ),
    (
        Meaning.SHIELD,
        r"<i><seat><its> (?:위에|<object>) <shield> <gave><did>|<i><shield> <seat><its> <object> "
        r"<gave><did>",
    ),
    (Meaning.UNMOVED, r"(?:^|[내제] )(?:카드[는가]? )?그대로<is>?<stop>"),
    (
        Meaning.WAKE,
        r"(?:[내제] (?:카드|직업)[을를]? (?:다시 )?(?:<looked>|<checked>)|일어나 보니|일어났"
        r"|깨어 보니|깨 보니|깼)<did>",
    ),
    (
        Meaning.NOW,
        r"(?:(?:지금은?|이제는?|여전히|아직도?|그대로) (?:<me> )?<role><verdict><end>"
        r"|<i><role>(?: 카드)?(?:[이가을를]|으?로)? (?:됐|되었|됨|바뀌었|바뀜|가져왔|얻었)<did>)",
    ),
    (Meaning.LOOK, r"<i><cards>(?:에서)? (?:<roles>)?[을를]? (?:<looked>|<checked>)<did>"),
    (Meaning.LOOK, r"<i><seat> 의? (?:카드|패|꺼|거)[을를]? (?:<checked>|<looked>)<did>"),
    (Meaning.LOOK, r"<i><seat><topic> <role>인 (?:걸|거|것을?) <looked><did>"),
    (Meaning.LOOK, r"<i>(?:본 |확인한 )?<seat> 의? 카드[는가]? <role><verdict><end>"),
    (Meaning.DESCRIBE, r"<cards>(?:에는?|엔|<topic>) <roles><verdict><end>"),
    # The speaker's role
    (
        Meaning.CLAIM,
        r"(?:<me>|(?:[내제] <adverbs>|^처음에? 받은 )(?:직업|역할|카드|정체)[은는이가]?) <adverbs>"
        r"(?:<good>[한인] )?<role>(?! <seems>)(?:<verdict><end>|(?:으?로)? (?:커밍(?:아웃)?|나왔"
        r"|나옵|나갑|시작)<did>|(?: 카드)?[을를이가]? (?:받았|받음|뽑았|뽑음|걸렸|걸림|떴"
        r"|맡았)<did>)",
    ),
    (
        Meaning.CLAIM,
        r"^<adverbs><role>[은는이가]? (?:바로 )?(?:[저나접](?:<is>|니다)|여기(?:<is>| 있<tail>)?)"
        r"<stop>",
    ),
    (Meaning.UNNAMED, r"^(?!<wolf>)<role>(?:입니다| 커밍(?:아웃)? (?:합니다|할게요?))$"),
    # Checks and verdicts
    (Meaning.CHECK, r"<i><seats> <object> (?:<when> )?(?:직업을? )?(?:<checked>|<looked>)<did>"),
    (Meaning.CHECK, r"^(?:<me> )?(?:어젯|간|지난)? 밤에? <seat> <object> 찍었<did>"),
    (
        Meaning.DESCRIBE,
        r"<seats><topic> <adverbs>(?:<shade>|(?:<shady> )?(?:<role>|<good>|<report>)<verdict>"
        r"<end>)",
    ),
    (
        Meaning.DESCRIBE,
        r"^<adverbs>(?:(?:<wolf>|<report>)[은는이가]|<shady> <letter>{1,4} (?:건|사람은|분은)) "
        r"<adverbs><seats>이?(?: (?:<is>|<seems>))?$",
    ),
    (
        Meaning.PRONOUN,
        r"(?:걔|쟤|얘|그|그 사람|그분|저 사람)<topic> <adverbs>(?:<shade>|<label><verdict><end>)",
    ),
    (Meaning.LIKEWISE, r"^<seats>이?도(?:요| 마찬가지<is>?| 그래요?)?$"),
    (
        Meaning.RESULT,
        r"^(?:결과[는가]? |둘 다 |두 장 다 |각각 |그대로 )?<adverbs>(?:<roles>|<good>|<report>)"
        r"<verdict><end>",
    ),
    # Suspicion, votes and trust
    (
        Meaning.SUSPECT,
        r"<i><seats> (?:<object>|가(?= 마음)) <adverbs>(?:(?:투표|처형|추방|지목)(?:를|을)?"
        r"(?: (?:하자|합시다|해요?|하죠|할게요?|할래요?|하겠<tail>|합니다|함|한다|하세요"
        r"|해 [주줘]<letter>{0,3}|해야<plain>{0,6}|할 (?:거|겁|생각)<letter>{0,3}|하려고요?"
        r"|하는 (?:게 [좋맞낫]|걸로)<plain>{0,5}|각|가자|갑시다|가죠|부탁<letter>{0,4}|시키[자죠]"
        r"|시킵시다|고고|했<tail>))?|(?:찍|뽑|죽이|죽입|죽여|매달|매답|달|몰|몹|몰아[가갑]|내?보내"
        r"|내?보냅|잡|통일[하합]|(?:가|갑)(?=<letter>{1,4}$))<lets>|(?:갈|보낼|죽일)[게래]요?"
        r"|한 표(?:<is>|를? (?:던|줄|주|줍|행사|갑|간)<letter>{1,5})?|표를? (?:몰아|던지|던질|주"
        r"|줄)(?:<lets>|게요?)|고고|못 믿<letter>{1,4}|마음에 걸[려리립]<letter>{0,2})<stop>",
    ),
    (Meaning.SUSPECT, r"<i><seats>(?:이?를|을) <adverbs><shade>"),
    (Meaning.SUSPECT, r"[내제] (?:표|투표|선택|픽)[는은] <seat>(?:이?<is>|에게|한테)?$"),
    (
        Meaning.TRUST,
        r"<i><seats> (?:<object>|말을?) <adverbs>(?:믿(?:어요?|습니다|음|는다|을게요?|자|겠<tail>"
        r"|을 만<letter>{1,3}|어도 [돼됩]<letter>{0,2})|신뢰<letter>{1,3})<stop>",
    ),
)
