import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from app.channels.cli.main import app
from app.core import limits
from tests.support import cli

ROOT = Path(__file__).parents[2]


def test_the_generated_pages_are_up_to_date_and_in_english(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs" / "generate.py", tmp_path], check=True)
    for name in ("commands.md", "settings.md", "limits.md", "cookbook.md"):
        fresh = (tmp_path / name).read_text(encoding="utf-8")
        kept = (ROOT / "docs" / "reference" / name).read_text(encoding="utf-8")
        assert kept == fresh, "run: uv run python docs/generate.py"
        assert not re.search(r"\| (None|[А-Я])|^[А-Я]", fresh, re.MULTILINE)


def test_every_command_and_option_has_help_in_russian():
    def untold(command, path):
        helps = {path: command.help} | {f"{path} {each.name}": each.help for each in command.params if not each.hidden}
        yield from (name for name, words in helps.items() if not re.search("[а-я]", words or ""))
        for name, child in getattr(command, "commands", {}).items():
            yield from untold(child, f"{path} {name}")

    assert list(untold(get_command(app), "prikazchik")) == []


def test_every_limit_is_named_by_a_test():
    words = {word for path in ROOT.glob("tests/**/*.py") for word in re.findall(r"\w+", path.read_text("utf-8"))}
    assert [name for name in vars(limits) if name.isupper() and name not in words] == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("shp", "Команды 'shp' нет. Может быть, 'shop'?"),
        ("--nonsense", "Параметра --nonsense нет."),
        ("ask", "Не хватает значения 'text'."),
        ("ask почему упали продажи", "Лишние слова: упали продажи. Текст с пробелами возьмите в кавычки."),
        ("ask x --chat", "После '--chat' нужно значение."),
        ("serve --port x", "Неверное значение '--port': нужно целое число."),
        ("demo --products 1", "не меньше 10."),
        ("shop set --tax-regime z", "'z' не подходит. Варианты: 'usn_income'"),
    ],
)
def test_a_wrong_command_line_is_explained_in_russian(line, said):
    result = cli(*line.split())
    assert result.exit_code == 2 and said in result.stderr and "--help" in result.stderr
