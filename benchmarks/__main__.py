"""List the benchmarks, without importing any."""

import ast
from pathlib import Path

for path in sorted(Path(__file__).parent.glob("[a-z]*.py")):
    source = path.read_text(encoding="utf-8")
    if '\nif __name__ == "__main__":' in source:
        print(f"python -m benchmarks.{path.stem:16}{ast.get_docstring(ast.parse(source)).splitlines()[0]}")
