# How a sharp player answers its accusers and accounts for its ballot, in Classic.
# Every wording must be heard as exactly what players/remarks.py says that it means.

## Answers. The accuser comes first.

say-answer =
    .a = { $place1 }, 사람 잘못 보셨어요.
    .b = { $place1 } 말씀은 들었는데, 저한테 쓰는 하루는 낭비예요.
    .c = { $place1 }, 저를 몰 만한 근거는 없잖아요.
    .d = { $place1 }, 저를 겨누는 건 방향이 틀렸어요.
    .e = { $place1 }, 제가 그런 말을 들을 일은 안 했어요.
    .f = { $place1 }, 그건 짐작이고, 틀린 짐작이에요.
    .g = { $place1 }, 저는 숨기는 게 없어요.
    .h = { $place1 }, 제 표를 보고 판단해 주세요.
say-answer-friend =
    .a = { $place1 }, 뜻은 알겠는데 저를 잘못 보셨어요.
    .b = { $place1 }, 우리끼리 싸울 때가 아니에요.
    .c = { $place1 }, 저는 싸울 생각 없어요. 한 번만 다시 봐 주세요.
say-answer-crowd =
    .a = 저를 가리키는 분은 많은데 근거는 별로 없네요.
    .b = 다들 저한테 몰리는데, 정말 잘못 짚으셨어요.
    .c = 저한테 쏠리는 흐름이 너무 쉽게 만들어졌어요.
    .d = 저를 짚은 분이 많은 건 알지만 그래도 잘못된 선택이에요.
    .e = 대부분 앞 사람을 따라가고 계실 뿐이에요.
say-answer-report =
    .a = { $place1 }, 저에 대한 그 판정은 지어낸 거잖아요.
    .b = { $place1 }, 제 직업은 제가 아는데 그 결과와 달라요.
    .c = { $place1 }, 고맙네요. 저를 걸고넘어진 덕에 속이 다 보였어요.
    .d = { $place1 }, 정말 저를 조사했다면 그런 결과가 나올 수 없어요.
say-answer-cleared =
    .a = { $place1 }, { $place2 }이 저를 보증한 걸 잊지 마세요.
    .b = { $place1 }, { $place2 }의 조사 결과를 놓치셨네요. 저한테 유리한 결과였어요.
    .c = { $place1 }, 저를 몰려면 { $place2 }의 결과부터 뒤집으셔야 해요.
say-answer-record =
    .a = { $place1 }, 제 표를 보세요. { $number }일차에 제 표는 { $place2 }에게 갔어요.
    .b = { $place1 }, { $number }일차에 { $place2 }을 잡을 때 저도 힘을 보탰어요.
    .c = { $place1 }, 저는 { $number }일차에 { $place2 } 잡는 데 한 표 냈어요. 그건 봐 주셔야죠.
say-caught =
    .a = 네, 들켰네요. 너무 일찍 기뻐하진 마세요.
    .b = 잘 잡으셨어요. 더는 아무 말도 안 할게요.
    .c = 이제 연기는 그만할게요. 다들 좋은 밤 되세요.

## Why yesterday's ballot differed from its speech. Whom it voted for comes first.

say-changed-for-claim =
    .a = 어제 제 차례 뒤에 { $place2 }의 { $role1 } 주장이 나와서 제 표가 { $place1 }에게 갔어요.
    .b = 어제 발언할 땐 { $place2 }의 { $role1 } 주장을 듣기 전이었어요. 듣고 나서 표를 바꿨죠.
    .c = 어제 제 말과 표가 달랐던 건 그사이 { $place2 }의 { $role1 } 주장이 나와서예요.
say-changed-off-claimant =
    .a = 어제는 { $place2 }을 짚었는데 { $role1 } 주장이 나와서, 위험을 피하려고 표가 { $place1 }에게 갔어요.
    .b = 어제 제가 짚은 { $place2 }이 { $role1 } 주장을 해서, 차선으로 표가 { $place1 }에게 갔죠.
say-changed-for-report =
    .a = 어제 제 차례 뒤에 { $place2 }의 판정이 나와서 제 표가 { $place1 }에게 갔어요.
    .b = 어제 발언할 땐 { $place2 }의 결과를 듣기 전이었어요. 듣고 나서 표를 바꿨죠.
    .c = 어제 제 말과 표가 달랐던 건 그사이 { $place2 }의 판정이 나와서예요.
say-changed-for-table =
    .a = 어제 { $place2 } 얘기를 했지만 { $place1 } 쪽 의견이 더 많아서 표를 가르고 싶지 않았어요.
    .b = 어제 { $place2 } 건은 호응이 적어서 다른 분들 표에 맞췄어요.
    .c = 어제 { $place2 }에게 가는 표는 사표가 될 것 같아서 바꿨어요.
say-changed-mind =
    .a = 어제 { $place2 } 얘기를 했지만 막판에는 { $place1 } 쪽이 더 걸렸어요.
    .b = 어제 발언을 전부 다시 따져 보고 제 표가 { $place1 }에게 갔어요.
    .c = 어제 표는 막판에 { $place2 }에게서 { $place1 }으로 마음을 바꾼 거예요.
