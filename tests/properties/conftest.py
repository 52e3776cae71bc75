from hypothesis import settings

from tests.caddie_memory import remember_the_caddies_work  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")
