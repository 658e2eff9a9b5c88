"""What a turn needs to know of cost prices without loading the tables' engine."""

from sqlalchemy import func, select

from app.store.database import transaction
from app.store.models.shops import Shop
from app.store.models.tables import CostPrice


def count_costed(shop: Shop) -> int:
    """How many products have a cost price."""
    with transaction() as db:
        return db.scalar(select(func.count(CostPrice.nm_id.distinct())).filter_by(shop_id=shop.id)) or 0
