from tests.books.synced import synced
from tests.schedules.conftest import noon, travel

__all__ = ["noon", "synced", "travel"]
