import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keeps the tests out of the user's cache."""
    os.environ.setdefault("SLIDE_CACHE_DIR", str(tmp_path_factory.mktemp("tables")))


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[2]


@pytest.fixture
def script():
    """Runs a program in an interpreter of its own, and returns what it printed."""

    def run(program):
        head = "import numpy as np, os, slide_puzzle as sp, threading, time\nfrom model import *\n"
        command = [sys.executable, "-c", head + textwrap.dedent(program)]
        done = subprocess.run(
            command, cwd=Path(__file__).parent, capture_output=True, text=True, timeout=120, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run
