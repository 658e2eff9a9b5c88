"""The first reference case: a camera whose successor has come out."""

from datetime import date, timedelta
from random import Random

from app.demo.everyinfra.goods import Condition, Goods, Offer, Question

_USED: list[tuple[Condition, str | None, str, list[int]]] = [
    ("replacement", None, "官换机 全新未拆封未激活", [1299, 1350, 1420]),
    ("new", "全新", "年会奖品 全新未拆", [1650, 1699, 1799, 1900]),
    ("like_new", "几乎全新", "99新 只用过两次", [1280, 1330, 1380, 1388, 1399, 1450, 1460, 1480, 1499, 1499]),
    ("like_new", "几乎全新", "旅行回来就闲置了", [1500, 1520, 1550, 1568, 1580, 1599, 1610]),
    ("like_new", None, "几乎全新 一直贴膜", [1650, 1688, 1750]),
    ("light_use", "轻微使用痕迹", "自用一年", [1360, 1430, 1488, 1549, 1550, 1590, 1620, 1680]),
    ("scratched", "轻微划痕", "手柄有细小划痕", [1277, 1299]),
    ("damaged", "明显磕碰", "摔过一次 不影响拍摄", [1350]),
    ("unstated", None, "换新款了所以出", [1199, 1250, 1320, 1390, 1400, 1448, 1450, 1530, 1560, 1630, 1700, 1800]),
]
_NAMES = ("大疆Pocket3", "DJI Osmo Pocket 3", "大疆 pocket 3 口袋云台相机", "大疆DJI Pocket3 标准版")
_ENDINGS = (
    "国行正品，功能全部正常，无拆无修，箱说齐全，同城可以面交，外地走顺丰，爽快的来",
    "买来拍娃和旅行vlog，画质很好，现在没时间用了，价格已经很低，不议价，看好再拍",
    "个人一手，有购买记录，屏幕和镜头都没问题，电池健康，细节图可以私聊，售出不退",
)


def pocket() -> Goods:
    return Goods(
        name="DJI Pocket 3",
        keywords=("pocket3",),
        taobao=_taobao(),
        jd=[
            Offer("大疆 DJI Osmo Pocket 3 一英寸口袋云台相机 手持防抖vlog摄像机", 2399, shop="大疆京东自营旗舰店"),
            Offer("大疆 DJI Osmo Pocket 3 标准版 旅游美颜摄像机 官方授权", 2399, shop="远山影像授权店"),
            Offer("大疆 DJI Osmo Pocket 3 口袋云台相机 4K高清 官方授权", 2399, shop="晴川数码授权店"),
            Offer("大疆 DJI Osmo Pocket 3 全能套装 含无线麦克风 续航手柄", 3199, "kit", shop="远山影像授权店"),
            Offer("二手 大疆 DJI Osmo Pocket 4 口袋云台相机 95新", 1489, "other_model", "used", shop="拾光二手店"),
        ],
        xianyu=_xianyu(),
        questions=_questions(),
        variants=7,
        warranty="1年质保",
        weight_kg=0.35,
    )


def _taobao() -> list[Offer]:
    return [
        Offer("【国家补贴】DJI大疆Osmo Pocket 3一英寸口袋云台相机旅游vlog摄像机", 2399),
        Offer("大疆DJI Pocket3灵眸口袋相机手持云台4K高清增稳美颜摄像机正品", 2399),
        Offer("大疆Pocket3/Pocket4口袋云台相机vlog手持摄像机多款可选现货", 2999, "other_model"),
        Offer("【国补15%】大疆Osmo Pocket 3手持数码相机旅行记录防抖云台", 2399),
        Offer("DJI大疆Pocket 3全能套装口袋云台相机含无线麦克风续航手柄", 3199, "kit"),
        Offer("大疆Pocket3口袋相机国行全新 拆封后不支持七天无理由退货", 2399),
        Offer("大疆Pocket2/Pocket3灵眸口袋云台相机旅游防抖高清摄影机", 1899, "other_model"),
        Offer("DJI Osmo Pocket 3 一英寸云台相机 学生旅游vlog神器 顺丰包邮", 2399),
        Offer("大疆Pocket3口袋云台相机特价清仓旅行拍摄高清防抖摄像机", 1508),
        Offer("政府补贴 大疆Pocket 3长续航套装手持云台相机直播摄像机", 2799, "kit"),
        Offer("二手大疆Pocket3口袋云台相机95新vlog手持摄像机质保半年", 1650, condition="used"),
        Offer("大疆Action5/Pocket3/Action4运动相机骑行潜水户外摄像机", 2098, "other_model"),
        Offer("大疆DJI Pocket3官方标配口袋相机智能跟随横竖拍旋转屏", 2399),
        Offer("大疆Osmo Pocket 3 Vlog套装云台相机送256G内存卡收纳包", 2987, "kit"),
        Offer("【国补】大疆Pocket4 Pocket3口袋云台相机新品首发旅游摄像机", 2999, "other_model"),
        Offer("DJI大疆Pocket 3全能套装加两年随心换旅拍直播云台相机", 3499, "kit"),
        Offer("大疆灵眸Pocket3口袋云台相机演唱会旅游便携4K摄像机现货", 2399),
        Offer("大疆Pocket3直播套装双麦克风补光灯三脚架全套云台相机", 4799, "kit"),
        Offer("大疆Osmo 360/Pocket3/Nano全景运动相机系列官方正品", 2599, "other_model"),
        Offer("DJI Pocket 3专业创作套装增广镜滤镜512G卡口袋云台相机", 4823, "kit"),
    ]


def _xianyu() -> list[Offer]:
    dice = Random(3)
    care, inspected, shipped, recent = (set(dice.sample(range(50), count)) for count in (18, 17, 26, 31))
    rows = [(condition, tag, words, price) for condition, tag, words, prices in _USED for price in prices]
    offers = [
        Offer(
            f"{dice.choice(_NAMES)} {words} {'带随心换 ' if at in care else ''}{dice.choice(_ENDINGS)}",
            price,
            condition=condition,
            tag=tag,
            wants=dice.randint(1, 900) if at else 42_000,
            listed=str(date(2026, 10, 16) + timedelta(dice.randint(0, 17) if at in recent else -dice.randint(1, 90))),
            inspected=at in inspected,
            free_shipping=at in shipped,
        )
        for at, (condition, tag, words, price) in enumerate(rows)
    ]
    return [offers[0], *dice.sample(offers[1:], 49)]


def _questions() -> list[Question]:
    return [
        Question("2026-10-21", "新手操作简单吗？", "很简单，开机就能拍", 2),
        Question("2026-10-17", "必须另外买内存卡吗？", "是的，机器没有内存，要自己买卡", 3),
        Question("2026-10-02", "晚上拍画质怎么样？", "夜景比手机干净", 2),
        Question("2026-09-24", "是正品吗？能查序列号吗？", "是正品，官网能查到", 4),
        Question("2026-09-11", "画质比手机好很多吗？", "视频好一些，照片差不多", 3),
        Question("2026-08-30", "需要当面激活吗？", "不需要当面激活", 2),
        Question("2026-08-15", "可以固定在车上拍吗？要什么配件？", "可以，我另外买了吸盘支架"),
        Question("2026-08-03", "收到的是没激活的吗？", "到手塑封完好，没有激活", 2),
        Question("2026-07-22", "拍人像画质好看吗？", "肤色很自然"),
        Question("2026-07-08", "适合拍演唱会吗？画质如何？", "勉强能用，没有想象中好", 4),
        Question("2026-06-27", "这家是授权店吗？", "客服给我看了授权书", 2),
        Question("2026-06-10", "能挂胸前拍第一视角吗？", "可以，就是有点重"),
        Question("2026-05-29", "内存卡买多大的合适？", "我用256G，够用", 3),
        Question("2026-05-14", "变焦以后画质会糊吗？", "放大两倍还行", 2),
        Question("2026-05-02", "给爸妈旅游用，操作难不难？", "教一遍就会了"),
        Question("2026-04-19", "自带麦克风吗？", "没有，要自己买", 2),
        Question("2026-04-11", "看演唱会用合适吗？", "不合适，太远拍不清", 3),
        Question("2026-03-20", "激活以后保修从哪天算？", "我的是从激活那天算"),
        Question("2026-03-04", "大家多少钱买的？", "2700", 2),
        Question("2026-03-01", "室内画质有噪点吗？", "光线暗的时候有一点"),
    ]
