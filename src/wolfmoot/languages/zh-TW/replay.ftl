# Replays and the profile page. The `web-` entries take no arguments.

## The replay

replay-link = 觀看復盤
replay-deal = 發牌
replay-day = 第 { $day } 天
web-replay = 復盤
web-replay-missing = 找不到這局的復盤
web-replay-missing-about = 整局玩完之後才會有復盤，太久以前的復盤可能已經刪除。也請確認連結是否完整。
web-replay-needs-script = 復盤需要 JavaScript，請開啟後重新整理，或直接下載對局紀錄。
web-replay-download = 下載 JSON
web-replay-controls = 逐步回顧
web-replay-viewer = 視角
web-replay-all = 上帝視角
web-replay-chapters = 白天與夜晚
web-replay-step = 進度
web-replay-back = 上一步
web-replay-forward = 下一步
web-replay-keys = 按 ← → 逐步回顧，加上 Shift 可以跳過整個白天或夜晚。
web-replay-secret = 暗中
web-replay-chart = 誰被懷疑
web-replay-chart-sharp = 每個人是狼的機率，取自開局不屬於狼人陣營、當時還在場的高手電腦玩家的平均看法：
web-replay-chart-supposed = 假如由高手電腦玩家坐在開局不屬於狼人陣營、當時還在場的位置，平均會認為每個人是狼的機率。這不是場上玩家真正的想法。
web-replay-chart-seat = 高手電腦玩家依這個位置知道的資訊，推算出每個人是狼的機率。
web-replay-chart-figures = 每天結束時的數字
web-replay-chart-player = 玩家

## The profile

web-profile = 我的戰績
web-profile-nickname = 暱稱
web-profile-save = 儲存
web-profile-games = 場數
web-profile-wins = 勝場
web-profile-rate = 勝率
web-profile-recent = 最近的對局
web-profile-won = 勝
web-profile-lost = 敗
web-profile-empty = 還沒有對局
web-profile-empty-about = 玩完一局之後，勝場、角色和復盤都會出現在這裡。
web-profile-play = 去玩一局
web-profile-cookie = 戰績跟著這個瀏覽器，清除 cookie 之後就找不回來了。
web-profile-forget = 刪除我的資料
web-profile-forget-sure = { forget-sure }
web-profile-forget-yes = { button-forget }
