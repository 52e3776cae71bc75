"""What `--json` prints for a deal."""

import json

from ..game.rules import Rules


def json_line(name: int | str, rules: Rules, **facts: object) -> str:
    return json.dumps({"deal": name, "rules": rules.rule_set, "must_play": rules.must_play} | facts)
