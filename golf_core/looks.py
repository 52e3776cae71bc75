"""The looks, each of which is a place and a card back.

To add one, name it here and write its block in web/static/css/looks.css. A look's name is public,
because a link can ask for it.
"""

from .messages import Name

LOOKS = {
    "meadow": Name("look", "Meadow"),
    "seaside": Name("look", "Seaside"),
    "heather": Name("look", "Heather"),
    "desert": Name("look", "Desert"),
    "autumn": Name("look", "Autumn"),
    "slate": Name("look", "Slate"),
}
