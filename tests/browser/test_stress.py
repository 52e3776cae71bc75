from tests.browser.stress import Monkey


def test_random_actions_keep_screen_engine_and_save_in_step(open_game, host):
    monkey = Monkey(open_game("?deal=2"), host.url, seed=1)
    monkey.run(250)
    assert monkey.done.keys() >= {
        "legal_move",
        "dialog_control",
        "undo_or_redo",
        "other_tab",
        "next_day",
    }
