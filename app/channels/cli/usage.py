"""Typer's complaints about a command line, in the owner's words."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from typer.exceptions import TyperException

from app.channels.cli.options import says

_RUSSIAN = {
    r"No such command (.+?')\.": r"Команды \1 нет.",
    r"Did you mean (.+)\?": r"Может быть, \1?",
    r"No such option: (\S+)": r"Параметра \1 нет.",
    r"\(Possible options: (.+)\)": r"Может быть, \1?",
    r"Missing command\.": "Не указана команда.",
    r"Missing (?:argument|option) ('.+?')\.": r"Не хватает значения \1.",
    r"Choose from:": "Варианты:",
    r"Got unexpected extra argument\(s\) \((.+)\)": r"Лишние слова: \1. Текст с пробелами возьмите в кавычки.",
    r"Option ('.+') requires an argument\.": r"После \1 нужно значение.",
    r"Option ('.+') does not take a value\.": r"\1 пишется без значения.",
    r"Invalid value for (.+?):": r"Неверное значение \1:",
    r"Input should be a valid integer.*": "нужно целое число.",
    r"Input should be a valid number.*": "нужно число, дробное — через точку.",
    r"Input should be greater than or equal to (.+)": r"не меньше \1.",
    r"Input should be less than or equal to (.+)": r"не больше \1.",
    r"Value error, ('.*?') is not one of": r"\1 не подходит. Варианты:",
}


@contextmanager
def plain_usage_errors() -> Iterator[None]:
    try:
        yield
    except TyperException as error:
        if type(error).__name__ == "NoArgsIsHelpError":
            raise
        english = russian = error.format_message()
        for pattern, words in _RUSSIAN.items():
            russian = re.sub(pattern, words, russian)
        context = getattr(error, "ctx", None)
        how = f"{context.command_path if context else 'prikazchik'} --help"
        typer.echo(says(f"{russian}\nСправка: {how}", f"{english}\nFor help: {how}"), err=True)
        raise typer.Exit(2) from None
