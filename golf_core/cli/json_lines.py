"""The output format of `--json`."""

import json

from ..game import Rules


def json_line(name: int | str, rules: Rules, **facts: object) -> str:
    """Return one line of JSON that holds the deal's name, the rules and the given facts."""
    return json.dumps({"deal": name, "rules": rules.rule_set, "must_play": rules.must_play} | facts)
