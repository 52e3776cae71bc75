"""Friends' results as they lie in the storage. Each has an entry, which never changes."""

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
        self._read: dict[str, Friend | None] = {}

    @property
    def cards_ids(self) -> set[str]:
        return {name.split(".")[1] for name in self._entries.names_from(FRIEND)}

    def read(self, cards_id: str) -> list[Friend]:
        for name in self._names(cards_id):
            if name not in self._read:
                self._read[name] = self._entries.parse(name, self._entries.text(name), _parse)
        return self.known(cards_id)

    def known(self, cards_id: str) -> list[Friend]:
        """Return the results on some cards that have been read, without reading any more."""
        return list(filter(None, map(self._read.get, self._names(cards_id))))

    def add(self, friend: Friend) -> None:
        name, text = friend_entry(friend)
        self._entries.write(name, text)
        self._read[name] = friend

    def _names(self, cards_id: str) -> list[str]:
        return self._entries.names_from(f"{FRIEND}{cards_id}.")


def _parse(text: str) -> Friend:
    friend: Friend = _FRIEND.read(parse_entry(text), FRIEND)
    return friend
