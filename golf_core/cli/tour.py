"""`golf tour`, which lists the courses of the Tour."""

import json
from argparse import Namespace
from collections.abc import Iterator

from ..deals.tour import TOUR


def tour_lines(options: Namespace) -> Iterator[str]:
    width = max(len(course.name.text) for course in TOUR)
    for course in TOUR:
        name, rules = course.name.text, str(course.rules)
        if options.json:
            facts = {
                "course": course.number,
                "name": name,
                "rules": rules,
                "idea": course.idea.text,
            }
            yield json.dumps(facts | {"deals": course.pool})
        else:
            yield f"{course.number}  {name:{width}}  {rules:9}  {len(course.pool)} deals"
