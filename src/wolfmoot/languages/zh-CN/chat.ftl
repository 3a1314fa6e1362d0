### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

answered-by-dm = 📬 已经私信给你了。
