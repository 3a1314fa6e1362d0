## Records that are damaged or have been deleted

notice-closed-damaged = 抱歉，這局的存檔已損毀，只能就此結束。現在就可以重新開一桌。
notice-closed-expired = 這局已經結束很久，發言和復盤都已刪除，戰績仍然保留。
notice-message-lost = ⚠️ Wolfmoot 有一則訊息損毀，沒能送出。遊戲照常進行，按「**{ button-me }**」就能查看你目前知道的資訊。
