"""`wolfmoot.structs.replace` under mypy."""

import re
import subprocess
import sys
from pathlib import Path

import wolfmoot.structs

SNIPPET = """\
from msgspec import Struct
from structs import replace

class Notes(Struct, frozen=True):
    sheriff: int | None = None

replace(Notes(), sheriff=3)
replace(Notes(), sherif=3)
replace(Notes(), sheriff="3")
"""


def test_mypy_catches_a_wrong_field_and_a_wrong_type(tmp_path):
    (tmp_path / "structs.py").write_bytes(Path(wolfmoot.structs.__file__).read_bytes())
    command = [sys.executable, "-m", "mypy", "--strict", "--no-color-output", "-c", SNIPPET]

    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    errors = re.findall(r":(\d+): error: .*\[([\w-]+)\]$", checked.stdout, re.MULTILINE)
    assert errors == [("8", "call-arg"), ("9", "arg-type")], checked.stdout + checked.stderr
