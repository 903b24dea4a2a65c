"""What stands in for a block of another version of the game, or of a mod. The embedded world reads the same table."""

import json
import re
from collections.abc import Collection
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_name("stand_ins.json").read_text(encoding="utf-8"))
_OTHERWISE: str = _TABLE["otherwise"]


def stand_in_for(name: str, known: Collection[str]) -> str:
    own = name.rpartition(":")[2]
    for pattern, block in _TABLE["rules"]:
        if found := re.search(pattern, own):
            chosen: str = block.replace("$1", found[1]) if found.groups() else block
            return chosen if chosen in known else _OTHERWISE
    return _OTHERWISE
