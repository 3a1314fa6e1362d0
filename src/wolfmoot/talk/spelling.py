"""Normalises what players type: case, width, script and punctuation."""

import re
import unicodedata

# Only the characters that the grammar uses. A role's Simplified name is in the catalogue.
_PAIRS = """
预預 杀殺 验驗 号號 怀懷 说說 讲講 认認 为為 爲為 觉覺 吗嗎 么麼 谁誰 这這 个個 张張 们們 对對 发發
给給 没沒 过過 还還 会會 应應 该該 许許 绝絕 铁鐵 点點 问問 题題 设設 话話 听聽 诉訴 称稱 报報 换換
抢搶 间間 边邊 两兩 队隊 护護 盘盤 坏壞 里裡 裏裡 来來 现現 结結 变變 后後 与與 于於 并並 较較 严嚴
极極 显顯 确確 实實 当當 难難 图圖 诡詭 异異 谎謊 骗騙 轮輪 归歸 议議 决決 选選 别別 将將 刚剛 开開
从從 让讓 请請 赶趕 紧緊 啰囉 哟喲 无無 错錯 样樣 几幾 种種 条條 头頭 隻只 纯純 闭閉 万萬 则則 虽雖
况況 测測 计計 怼懟 劲勁 蛮蠻 满滿 简簡 约約 银銀 调調 动動 丢丟 标標 伙夥 贼賊 证證 记記 经經 却卻
尽盡 侧側 顺順 视視 检檢 观觀 场場 装裝 势勢 带帶 妳你 她他 它他 牠他 份分 处處 双雙 枪槍 杆桿 骑騎
赢贏 输輸 继繼 续續 绕繞 转轉 环環 传傳 复複 制製 险險 线線 释釋 诈詐 着著 职職 业業 赞贊 须須 组組
虑慮 择擇 凭憑 干幹 挂掛 办辦 时時 级級 阵陣 营營 机機 乱亂 系係 俩倆 倾傾 价價 优優 参參 呗唄 单單
团團 坚堅 压壓 够夠 学學 属屬 帮幫 态態 挥揮 据據 摆擺 断斷 暂暫 净淨 浓濃 烦煩 烂爛 码碼 稳穩 统統
总總 义義 声聲 腻膩 虚虛 冲衝 见見 托託 诶誒 论論 谓謂 猫貓 货貨 费費 质質 赌賭 辉輝 辑輯 逻邏 针針
钩鉤 锋鋒 钢鋼 钱錢 锁鎖 关關 际際 随隨 飞飛 馁餒 闹鬧 灵靈 摄攝 梦夢 猎獵 乌烏 鸦鴉 魇魘 术術 体體
坟墳 讯訊 准準 连連 诅詛 资資
"""
_FOLD = str.maketrans(
    {pair[0]: pair[1] for pair in _PAIRS.split()}
    | dict.fromkeys("’‘ʼ`", "'")
    | dict.fromkeys("“”「」『』", '"')
    | dict.fromkeys("。\n\r", ".")
    | dict.fromkeys("→⇒", "=")
    | dict.fromkeys("❓❔", "?")
    | dict.fromkeys("–—", "-")
    | {"·": " ", "🤖": "@"}
)
# Private-use characters are our marks, so a player may not type them.
_UNSEEN = re.compile(r"[\x00-\x08\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ue000-\uf8ff\ufe0f]")
_SPACES = re.compile(r"\s+")


def normalise(text: str) -> str:
    """Fold a text to one spelling. The robot mark becomes `@`: either says that a name follows."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_FOLD)
    return _SPACES.sub(" ", _UNSEEN.sub("", text)).strip()
