import tomllib
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = PROJECT["tool"]["uv"]["constraint-dependencies"]


def test_pip_gets_the_same_versions_as_uv():
    assert (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines() == PINS, "run: bash .ci/pin"


def test_every_dependency_is_pinned_to_the_version_that_is_installed():
    pins = {pin.name: pin for pin in map(Requirement, PINS) if not pin.marker or pin.marker.evaluate()}
    for needed in map(Requirement, PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]):
        assert version(needed.name) in pins[needed.name].specifier, needed.name
