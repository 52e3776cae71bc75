"""A count of a sweep's work. Unlike a clock, it reads the same on every machine."""

# The unit is one bit of a layer. Beside the integers' own work, the interpreter spends about as
# long on each arrival as they do on this many bits.
_ARRIVAL_OVERHEAD = 12_000
_LOOKUP_WORK = _ARRIVAL_OVERHEAD // 4


class WorkMeter:
    def __init__(self, layer_width: int) -> None:
        self.work = 0
        self._arrival_work = layer_width + _ARRIVAL_OVERHEAD

    def count_spread(self, arrivals: int, layers: int) -> None:
        """Setting a layer up counts as one more arrival."""
        self.work += (arrivals + layers) * self._arrival_work

    def count_lookups(self, count: int) -> None:
        self.work += count * _LOOKUP_WORK
