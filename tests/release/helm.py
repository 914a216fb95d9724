"""What the chart's tests share. helm and kubectl are on PATH."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from programs import ProgramTest

SOURCE = Path(__file__).resolve().parents[2]
CHART = SOURCE / "docker/chart"

Values = Mapping[str, Any]


class HelmTest(ProgramTest):
    def values_file(self, values: Values) -> Path:
        file = self.folder / "values.json"
        file.write_text(json.dumps(values))
        return file
