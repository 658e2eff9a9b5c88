"""Ways to use the product as its owner would, shared by the tests."""

import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from app.channels.cli.main import app
from app.jobs.turns import run_turn, start_turn

EXHAUSTIVE = bool(os.environ.get("TEST_EXHAUSTIVE"))


def seeds(*numbers):
    """The others repeat the first on another shop, so they run only when asked for."""
    return list(numbers if EXHAUSTIVE else numbers[:1])


class Events(list):
    def of(self, kind):
        return [event for event in self if event.type == kind]

    @property
    def text(self):
        written = ""
        for event in self.of("text"):
            written = written[: len(written) - event.retract] + event.text
        return written


async def say(scope, words, action=None):
    """Run one turn and return its events."""
    events = Events()
    await run_turn(start_turn(scope, words, action), events.append)
    return events


def cli(*arguments, input=None):
    """Run a command in this process. Not for async tests: commands start their own loop."""
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=input, catch_exceptions=False)


def cli_process(*arguments, **options):
    command = [sys.executable, "-m", "app", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", **options)


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]


def logged(home):
    return "".join(path.read_text(encoding="utf-8") for path in sorted(home.glob("logs/*.log")))
