"""`prikazchik` as if on a machine of its own: `python -m benchmarks.load.machine NAME COMMAND...`.

Under another host name only a lease's expiry tells the others that it died. It also gives up on a silent service or
model sooner than the product does, so that a run can afford time-outs.
"""

import runpy
import socket
import sys

from app.agent import agent
from app.core import limits
from benchmarks.load.scenarios import SILENCE_S

if __name__ == "__main__":
    name = sys.argv.pop(1)
    socket.gethostname = lambda: name
    limits.SERVICE_SILENCE_S = agent.MODEL_SILENCE_S = SILENCE_S
    runpy.run_module("app", run_name="__main__")
