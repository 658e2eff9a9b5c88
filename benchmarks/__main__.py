"""List the benchmarks, without importing any."""

import ast
from pathlib import Path

here = Path(__file__).parent
for path in sorted([*here.glob("[a-z]*.py"), *here.glob("*/__main__.py")]):
    source = path.read_text(encoding="utf-8")
    if '\nif __name__ == "__main__":' in source:
        name = path.relative_to(here).parts[0].removesuffix(".py")
        print(f"python -m benchmarks.{name:16}{ast.get_docstring(ast.parse(source)).splitlines()[0]}")
