"""Invented products whose listings are drawn from a seed, so that their true figures are known."""

from random import Random

from app.demo.everyinfra.goods import Condition, Goods, Kind, Offer, Question

_PRODUCTS = (
    ("Norvik", "K7", "手冲电热水壶", 329),
    ("Aurel", "X20", "降噪蓝牙耳机", 899),
    ("Tessa", "M5", "扫地机器人", 1799),
    ("Kodama", "R2", "机械键盘", 459),
)
_NOISE: list[tuple[Kind, str, float]] = [
    ("accessory", "适用{} 保护套 收纳包", 0.05),
    ("part", "{} 拆机主板 维修零件", 0.2),
    ("multipack", "{} 批发 整箱6个", 5.5),
    ("wanted", "求购 {} 价格好说", 0.4),
    ("rental", "出租 {} 日租 免押金", 0.02),
]
_WEAR: list[tuple[Condition, str | None, float]] = [
    ("new", "全新", 0.85),
    ("like_new", "几乎全新", 0.7),
    ("light_use", "轻微使用痕迹", 0.6),
    ("unstated", None, 0.55),
]


def seeded_goods(seed: int) -> list[Goods]:
    return [_goods(Random(f"{seed}{brand}"), brand, model, noun, price) for brand, model, noun, price in _PRODUCTS]


def _goods(dice: Random, brand: str, model: str, noun: str, usual: int) -> Goods:
    name = f"{brand} {model} {noun}"

    def near(share: float) -> int:
        return round(usual * share * dice.uniform(0.9, 1.1))

    def noise(kinds: int, count: int) -> list[Offer]:
        drawn = dice.choices(_NOISE[:kinds], k=count)
        return [Offer(title.format(name), near(share), kind) for kind, title, share in drawn]

    taobao = [Offer(f"{name} 家用正品 全国联保", near(1)) for _ in range(dice.randint(11, 15))]
    taobao += [Offer(f"{brand} {model}0 {noun} 升级款", near(1.6), "other_model")]
    xianyu = [
        Offer(f"{name} 搬家闲置 功能正常", near(share), condition=condition, tag=tag, wants=dice.randint(0, 60))
        for condition, tag, share in dice.choices(_WEAR, k=dice.randint(28, 40))
    ]
    return Goods(
        name=f"{brand} {model}",
        keywords=(f"{brand}{model}".lower(),),
        taobao=dice.sample(taobao + noise(3, 20 - len(taobao)), 20),
        jd=[
            Offer(f"{name} 官方标配", usual, shop=f"{brand}京东自营旗舰店"),
            *(Offer(f"{name} 新品", near(1), shop="百汇电器专营店") for _ in range(3)),
            *noise(1, 1),
        ],
        xianyu=dice.sample(xianyu + noise(5, 50 - len(xianyu)), 50),
        questions=[Question("2026-10-05", "操作简单吗？", "简单"), Question("2026-09-12", "是正品吗？", "是的", 2)],
        reviews=[(5, "操作简单，做工不错"), (2, "用了一个月就坏了，保修很慢"), (4, "是正品，就是配件要另外买")],
        in_stock=True,
        warranty="2年质保",
    )
