import re
from pathlib import Path

import app
from app.channels.cli.shop import _SERVICES
from app.marketplaces.registry import ADAPTERS

OWN_NAMES = re.compile(r"""nmID|nmId|chrtID|["']wildberries["']|WILDBERRIES|marketplaces\.wildberries""")
MAY_NAME_THEM = {"marketplaces", "demo", "evals"}


def test_at_most_five_files_of_the_engine_use_the_names_of_wildberries():
    root = Path(app.__file__).parent
    engine = [path for path in root.rglob("*.py") if path.relative_to(root).parts[0] not in MAY_NAME_THEM]
    naming = [str(path.relative_to(root)) for path in engine if OWN_NAMES.search(path.read_text(encoding="utf-8"))]
    assert len(engine) > 100 and len(naming) <= 5, naming


def test_the_help_of_shop_add_names_every_service():
    assert _SERVICES.split(", ") == list(ADAPTERS)
