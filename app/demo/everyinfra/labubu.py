"""The second reference case: a toy for which Xianyu answers with books on share trading."""

from app.demo.everyinfra.goods import Goods, Offer, Question

_SINGLES = (60.9, 79, 89, 99, 99, 100.8, 109, 119, 129, 158, 199, 268)
_STYLES = ("搪胶毛绒挂件盲盒 正版潮玩礼物", "搪胶毛绒盲盒 单个随机款 未拆袋", "毛绒挂件 确认款 包包挂饰")
_BOOKS = ("股票短线交易实战", "K线图入门与技巧", "涨停板战法精讲", "量价分析操盘笔记", "趋势交易从零开始")
_FORMS = ("正版二手书", "视频课程", "全套三册", "第三版", "电子讲义", "精装本", "带笔记", "训练营", "九成新", "合集")


def labubu() -> Goods:
    name = "泡泡玛特LABUBU第三代前方高能系列"
    return Goods(
        name="Labubu 3",
        keywords=("labubu", "拉布布", "前方高能"),
        taobao=[
            *(Offer(f"{name}{_STYLES[at % 3]}", price) for at, price in enumerate(_SINGLES)),
            *(
                Offer(f"泡泡玛特LABUBU拉布布{size}厘米大娃 搪胶大号公仔摆件", price, "other_model")
                for size, price in ((38, 599), (40, 799), (58, 1299), (80, 1899))
            ),
            *(
                Offer(f"适用LABUBU第三代{thing} 不含娃", price, "accessory")
                for thing, price in (("亚克力展示盒", 19.9), ("防尘保护套", 9.9), ("娃衣", 25), ("收纳展示架", 45))
            ),
        ],
        jd=[
            Offer(f"{name}搪胶毛绒挂件盲盒 单盒", 99, shop="泡泡玛特京东自营旗舰店"),
            Offer(f"{name}搪胶毛绒挂件盲盒 整盒6个", 594, "multipack", shop="泡泡玛特京东自营旗舰店"),
            Offer(f"{name}盲盒 单盒 生日礼物", 109, shop="小鹿潮玩专营店"),
            Offer(f"{name}盲盒 整盒6个 未拆封", 1146, "multipack", shop="星野玩具专营店"),
            Offer(f"{name}盲盒 整盒12个 两端收藏", 2399, "multipack", shop="星野玩具专营店"),
        ],
        xianyu=[
            Offer(f"{book} {form} 炒股必读", 12 + 7 * row + 3 * column, "unrelated", "unstated")
            for row, book in enumerate(_BOOKS)
            for column, form in enumerate(_FORMS)
        ],
        questions=[
            Question("2026-10-12", "是正品吗？", "扫码能验证", 3),
            Question("2026-09-30", "可以指定款式吗？", "盲盒是随机的", 2),
            Question("2026-09-08", "会不会是拆过的，是正品吗？", "我收到的没拆过"),
        ],
        variants=2,
    )
