# How a sharp player answers its accusers and accounts for its ballot, in Classic.
# Every wording must be heard as exactly what players/remarks.py says that it means.

## Answers. The accuser comes first.

say-answer =
    .a = You have the wrong player, { $place1 }.
    .b = I heard you, { $place1 }, but you'd waste a day on me.
    .c = There's no real case against me, { $place1 }.
    .d = { $place1 }, you're looking in the wrong place.
    .e = { $place1 }, I've done nothing to earn that.
    .f = That's a guess, { $place1 }, and a wrong one.
    .g = I've nothing to hide, { $place1 }.
    .h = Watch my ballots, { $place1 }, and judge me by those.
say-answer-friend =
    .a = { $place1 }, you mean well, but you're wrong about me.
    .b = We shouldn't be fighting each other, { $place1 }.
    .c = I have no quarrel with you, { $place1 }. Please look again.
say-answer-crowd =
    .a = That's a lot of fingers pointing at me, on very little.
    .b = You're all piling on me, and it's a mistake.
    .c = This rush against me came together much too easily.
    .d = I can count the names against me, and I'm still the wrong choice.
    .e = Most of you are only following each other.
say-answer-report =
    .a = That check on me is made up, { $place1 }.
    .b = I know my own card, { $place1 }, and your report doesn't match it.
    .c = Thank you, { $place1 }. By reporting me, you've shown me your hand.
    .d = No real check could give that result on me, { $place1 }.
say-answer-cleared =
    .a = { $place1 }, remember that { $place2 } has vouched for me.
    .b = You're forgetting the check from { $place2 }, { $place1 }. It was in my favour.
    .c = To doubt me, { $place1 }, you have to doubt { $place2 } as well.
say-answer-record =
    .a = Look at my record, { $place1 }: my ballot on day { $number } went against { $place2 }.
    .b = { $place1 }, I helped bring down { $place2 } on day { $number }.
    .c = { $place1 }, my day { $number } ballot was against { $place2 }, and that should count for something.
say-caught =
    .a = Well, you got me. Enjoy it while it lasts.
    .b = Fair catch. You'll get nothing more out of me.
    .c = No use pretending now. Sleep well, everyone.

## Why yesterday's ballot differed from its speech. Whom it voted for comes first.

say-changed-for-claim =
    .a = Yesterday the { $role1 } claim from { $place2 } came after my turn, and it moved my ballot to { $place1 }.
    .b = When I spoke yesterday I hadn't heard the { $role1 } claim from { $place2 }. It changed my ballot.
    .c = My speech and my ballot differed yesterday because the { $role1 } claim from { $place2 } came in between.
say-changed-off-claimant =
    .a = Yesterday I had named { $place2 }, but I wouldn't risk a claimed { $role1 }, so my ballot went to { $place1 }.
    .b = { $place2 } claimed { $role1 } after I spoke yesterday, which left { $place1 } as my next choice.
say-changed-for-report =
    .a = Yesterday the check from { $place2 } came after my turn, and it moved my ballot to { $place1 }.
    .b = When I spoke yesterday I hadn't heard the result from { $place2 }. It changed my ballot.
    .c = My speech and my ballot differed yesterday because the report from { $place2 } came in between.
say-changed-for-table =
    .a = Yesterday I named { $place2 }, but more of you were on { $place1 }, and I didn't want a split.
    .b = Too few of you were with me on { $place2 } yesterday, so my ballot went with the others.
    .c = A ballot on { $place2 } looked wasted yesterday, which is why mine moved.
say-changed-mind =
    .a = I named { $place2 } yesterday, but by the time of the ballots { $place1 } looked worse.
    .b = Yesterday I went back over all the speeches, and that moved my ballot to { $place1 }.
    .c = My ballot yesterday was a late change of mind, from { $place2 } to { $place1 }.
