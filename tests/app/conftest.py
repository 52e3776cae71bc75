from tests.caddie_memory import remember_the_caddies_work  # noqa: F401
