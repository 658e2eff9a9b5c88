from tests.schedules.conftest import noon, travel

__all__ = ["noon", "travel"]
