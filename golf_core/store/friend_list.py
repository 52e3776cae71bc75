"""Friends' results as they lie in the storage. Each has an entry, which never changes."""

from collections import defaultdict

from ..history.friends import Friend
from ..history.values import checksum
from ..text.json_values import format_json
from .codecs import codec_for
from .entries import Entries, parse_entry

FRIEND = "friend."

_FRIEND = codec_for(Friend)


def friend_entry(friend: Friend) -> tuple[str, str]:
    """Return the name and the text of a friend's entry. The name has the id of the cards."""
    text = format_json(_FRIEND.write(friend))
    return f"{FRIEND}{friend.cards.id}.{checksum(text)}", text


class FriendList:
    """Reads the results on some cards when they are first asked for."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._names: defaultdict[str, set[str]] = defaultdict(set)  # By the id of the cards.
        self._read: dict[str, Friend | None] = {}

    def refresh(self) -> None:
        """Follow the entries, after they have been listed again."""
        self._names.clear()
        for name in self._entries.names_from(FRIEND):
            self._names[name.split(".")[1]].add(name)

    @property
    def cards_ids(self) -> list[str]:
        return list(self._names)

    def read(self, cards_id: str) -> list[Friend]:
        for name in self._names.get(cards_id, set()) - self._read.keys():
            self._read[name] = self._entries.parse(name, self._entries.text(name), _parse)
        return self.known(cards_id)

    def known(self, cards_id: str) -> list[Friend]:
        """Return the results on some cards that have been read, without reading any more."""
        return list(filter(None, map(self._read.get, self._names.get(cards_id, ()))))

    def add(self, friend: Friend) -> None:
        name, text = friend_entry(friend)
        self._entries.write(name, text)
        self._names[friend.cards.id].add(name)
        self._read[name] = friend


def _parse(text: str) -> Friend:
    friend: Friend = _FRIEND.read(parse_entry(text), FRIEND)
    return friend
