### The private rooms of the living.

den-moved = 狼窩從現在起改到這裡，請別再到先前的群組私訊發言。
rooms-both = 💬 你有兩個私下說話的地方：狼窩，還有晚上的情侶頻道。為了不傳錯人，請用下面的按鈕發言，不要直接在這裡打字。
rooms-which = 你有不只一個私下說話的地方，所以這則訊息沒有轉給任何人。請選擇要傳到哪裡。
button-lovers = 對情侶說話
lovers-title = 情侶頻道
lovers-empty = { den-empty }
lovers-field = 只有你的情侶看得到
lovers-talk-by = 💘 **{ $seat }：**
lovers-relayed = 💬 晚上想和情侶說話，直接在這裡私訊我就好。遊戲結束前，其他人看不到內容，也不會知道你們在聊。
lovers-computer = 💬 { refused-lover-is-computer }
refused-lover-is-computer = 你的情侶是電腦玩家，不會讀私訊，也不會回覆。
refused-not-in-lovers = 這則訊息沒有轉給任何人。情侶頻道只在晚上開放給存活的情侶，面對面玩的時候不開放。
web-room-lovers = 情侶頻道
web-to-lovers = 情侶
web-say-lovers = 對情侶說…
web-draft-aside = 現在換到另一個頻道發言了。還沒送出的訊息已先收起來。
