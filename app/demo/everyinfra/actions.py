"""The service's catalogue: what each action takes, costs and how long it runs."""

from dataclasses import dataclass


@dataclass
class Action:
    price_usd: float
    seconds: float
    """The middle of the published range."""
    required: str
    optional: tuple[str, ...] = ()
    max_limit: int | None = None
    default_limit: int | None = None
    billed_per_rows: int | None = None
    returns_list: bool = True
    paused: bool = False


def published_actions() -> dict[str, Action]:
    return {
        "taobao/search": Action(
            0.0135, 2.75, "keyword", ("min_price", "max_price", "sort", "tmall_only", "limit"), 20, 20
        ),
        "taobao/reviews": Action(0.001389, 15.8, "url", ("limit",), 100, 20),
        "taobao/questions": Action(0.001389, 7.3, "url", ("limit",), 100, 20),
        "jd/search": Action(0.002472, 6.1, "keyword", ("limit",), 30, 5, billed_per_rows=5),
        "jd/product_detail": Action(0.001389, 12.7, "item_id", returns_list=False),
        "jd/reviews": Action(0.008, 0.1, "item_id", ("page_token",), paused=True),
        "xianyu/search": Action(0.005556, 9.05, "keyword", ("limit",), 50, 50),
    }
