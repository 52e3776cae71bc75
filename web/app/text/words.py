"""State in words, for the screen and for screen readers."""

from collections.abc import Iterable
from datetime import date

from golf_core.advice.caddie import Sight
from golf_core.game.cards import Card, Rank
from golf_core.game.game import Game
from golf_core.game.position import DRAW, Position, Status, column_index
from golf_core.game.rules import COLUMNS, Rules, RuleSet, is_winning
from golf_core.scoring.par import golf_word
from golf_core.session.hole import Hole, Purpose

_RULE_SETS = {
    RuleSet.STANDARD: "Standard",
    RuleSet.DEAD_KING: "Dead King",
    RuleSet.PUTT_PUTT: "Putt Putt",
}
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def number(value: float, digits: int = 0) -> str:
    """With a real minus sign, which reads aloud properly too."""
    return f"{value:z.{digits}f}".replace("-", "−")


def to_par(value: float, digits: int = 0) -> str:
    """As on a leader board: +2, −1, or E for even."""
    rounded = round(value, digits)
    return "E" if rounded == 0 else "+" * (rounded > 0) + number(rounded, digits)


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'s' * (amount != 1)}"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def rank_index(rank: Rank) -> str:
    """As printed on a card."""
    return "10" if rank is Rank.TEN else rank.letter


def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def rules_name(rules: Rules) -> str:
    return _RULE_SETS[rules.rule_set] + ", must play" * rules.must_play


def deal_name(deal_number: int | None) -> str:
    return f"Deal {deal_number}" if deal_number else "Entered board"


def hole_name(hole: Hole) -> str:
    if hole.round:
        return f"Hole {hole.number} of {hole.round.length}"
    if hole.daily:
        return f"Daily, {day_name(hole.daily).rpartition(' ')[0]}"
    return deal_name(hole.game.deal.number)


def hole_details(hole: Hole) -> str:
    """What `hole_name` leaves out."""
    rules = rules_name(hole.game.rules)
    if hole.round or hole.daily:
        return f"{deal_name(hole.game.deal.number)} · {rules}"
    if hole.purpose is not Purpose.SCORED:
        return f"{rules} · replay"
    return rules if hole.game.rules.must_play else f"{rules} rules"


def outcome(score: int) -> str:
    """To follow "It": "wins with −3", "leaves 2 cards"."""
    return f"wins with {number(score)}" if is_winning(score) else f"leaves {count(score, 'card')}"


def result(position: Position, par: int) -> tuple[str, str]:
    """The headline and the sentence for a finished hole."""
    word = golf_word(position.score - par).capitalize()
    figures = f"Score {number(position.score)}, par {number(par)}."
    if position.status is Status.WON:
        return "You win!", f"{word}. {figures}"
    return word, f"No moves left. {figures}"


def played_card(position: Position, move: str) -> Card:
    return position.columns[column_index(move)][-1]


def move_name(position: Position, move: str) -> str:
    """To follow "Better to": "draw", "play the Four of Hearts"."""
    return "draw" if move == DRAW else f"play the {played_card(position, move).name}"


def wanted(rules: Rules, top: Rank) -> str:
    """The ranks that go on `top`: "a Six or an Eight", or nothing at all."""
    return " or ".join(rank.with_article for rank in rules.ranks_after(top))


def first_move(position: Position) -> str:
    top, fits = position.top.rank.word, wanted(position.rules, position.top.rank)
    if not position.plays:
        return f"Clear the columns. No card goes on the {top} yet, so draw from the stock."
    or_draw = ", or draw" * (DRAW in position.legal_moves)
    return f"Clear the columns: play {fits} on the {top}{or_draw}."


def draw_chance(position: Position) -> str:
    if not position.stock:
        return "The stock is empty."
    outs, stock = Sight.from_position(position).outs, len(position.stock)
    return f"The next draw gives a play: {outs} in {stock} ({outs / stock:.0%})."


def hint(position: Position, moves: str) -> str:
    """The caddie's advice, with a reason made only of facts about this position."""
    end = position.after(moves)
    run = ", ".join(_short_name(card.rank) for card in end.waste[len(position.waste) :])
    if end.status is Status.WON:
        return f"Play {run}. That clears the columns."
    if not end.stock:
        return f"Play {run}. With the stock empty, that {outcome(end.score)}."
    kept = sorted({played_card(end, move).rank for move in end.plays})
    plan = f"Play {run}, then draw" if run else "Draw"
    if kept:
        plan += f", saving the {listed(rank.word for rank in kept)}"
    elif not run:
        plan += ": no card can be played"
    outs = Sight.from_position(end).outs
    if len(end.stock) == 1:
        return f"{plan}. The last stock card gives {'a' if outs else 'no'} play."
    return f"{plan}. {outs or 'None'} of the {len(end.stock)} stock cards would give a play."


def _short_name(rank: Rank) -> str:
    return rank_index(rank) if Rank.TWO <= rank <= Rank.TEN else rank.word


def best_line(position: Position, move: str, score: int) -> str:
    return f"Best line, seeing the stock: {move_name(position, move)}. It {outcome(score)}."


def spoken_moves(moves: str) -> str:
    return ", ".join("draw" if move == DRAW else f"column {move}" for move in moves)


def column(position: Position, index: int) -> str:
    """The whole column, exposed card first."""
    name, cards = f"Column {index + 1}", position.columns[index]
    if not cards:
        return f"{name}: empty"
    playable = ", playable" * (index in map(column_index, position.plays))
    buried = ", ".join(card.name for card in reversed(cards[:-1]))
    return f"{name}: {cards[-1].name}{playable}" + f". Under it: {buried}" * bool(buried)


def stock(position: Position) -> str:
    return f"Stock: {count(len(position.stock), 'card')}"


def waste(position: Position, shown: int) -> str:
    return "Waste: " + ", on ".join(card.name for card in position.waste[: -shown - 1 : -1])


def options(position: Position) -> str:
    plays = [f"{played_card(position, move).rank.word} in column {move}" for move in position.plays]
    return f"Playable: {listed(plays)}." if plays else "No card can be played."


def standing(game: Game) -> str:
    position = game.position
    left = f"{count(position.cards_left, 'card')} left"
    return f"{waste(position, 1)}. {left}. {stock(position)}. Run: {game.run}. {options(position)}"


def exposed(position: Position) -> str:
    tops = (cards[-1].name if cards else "empty" for cards in position.columns)
    return ". ".join(f"{n}: {top}" for n, top in zip(range(1, COLUMNS + 1), tops, strict=True))


def last_move(game: Game) -> str:
    position, move = game.position, game.moves[-1]
    if move == DRAW:
        return f"Drew the {position.top.name}. {stock(position)}."
    cards = position.columns[column_index(move)]
    uncovered = f"shows the {cards[-1].name}" if cards else "is empty"
    return f"Played the {position.top.name}. Column {move} {uncovered}."
