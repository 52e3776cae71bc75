"""What each command does."""

from golf_core.errors import GolfError

from .. import host
from ..model import commands as do
from ..model.advice import Retry
from ..model.app import App
from . import advice, calendar, challenges, dialogs, files, holes, lessons, play, puzzles


def dispatch(app: App, command: do.Command) -> None:
    """Whatever the engine refuses changes nothing, and is told to whoever asked."""
    retry = app.screen.advice
    try:
        if not (isinstance(retry, Retry) and _apply_to_lesson(app, retry, command)):
            _apply(app, command)
    except GolfError as error:
        if isinstance(command, do.ObeyHost):
            host.tell_error(app, str(error))
        else:
            app.refuse(error)


def _apply_to_lesson(app: App, retry: Retry, command: do.Command) -> bool:
    """While a lesson is on the table, the table's controls work on it and never on the hole."""
    if isinstance(command, do.Play):
        lessons.answer(app, retry, command.move)
    elif isinstance(command, do.Undo | do.Redo | do.Restart):
        lessons.begin(app, retry.place)
    elif isinstance(command, do.AskHint):
        lessons.show_answer(app)
    else:
        return False
    return True


def _apply(app: App, command: do.Command) -> None:
    match command:
        case do.Play(move):
            play.play(app, move)
        case do.Undo():
            play.undo(app)
        case do.Redo():
            play.redo(app)
        case do.Step():
            play.step(app)
        case do.ToEnd():
            play.to_end(app)
        case do.Restart():
            play.restart(app)
        case do.ReadColumn(move):
            play.read_column(app, move)
        case do.ReadTable():
            play.read_table(app)
        case do.ReadStanding():
            play.read_standing(app)

        case do.NewDeal():
            holes.new_deal(app)
        case do.NextHole():
            holes.next_hole(app)
        case do.Next():
            holes.next_(app)
        case do.PlayOpening():
            holes.play_opening(app)
        case do.PlayDeal():
            holes.play_deal(app)
        case do.PlayBoard():
            holes.play_board(app)
        case do.SolveBoard():
            holes.solve_board(app)
        case do.PlayToday(level):
            holes.play_daily(app, "", level)
        case do.PlayDaily(level):
            holes.play_daily(app, app.screen.forms.day, level)
        case do.PlayRound():
            holes.play_round(app)
        case do.PlayPuzzle(number):
            puzzles.play(app, number)
        case do.PlayTypedPuzzle():
            puzzles.play_typed(app)
        case do.ChangeRules():
            holes.change_rules(app)
        case do.ChangeLevel(level):
            holes.change_level(app, level)
        case do.Resume(hole):
            holes.resume(app, hole)
        case do.AskGiveUp(hole):
            holes.ask_give_up(app, hole)
        case do.GiveUp(hole):
            holes.give_up(app, hole)
        case do.OpenReplay(hole):
            holes.open_replay(app, hole)
        case do.OpenResult(hole, rival):
            holes.open_result(app, hole, rival)
        case do.WatchRival(subject, number):
            challenges.watch(app, subject, number)
        case do.DealForHost(link):
            holes.deal_for_host(app, link)

        case do.AskHint():
            advice.hint(app)
        case do.AskOutlook():
            advice.outlook(app)
        case do.AskLastChance():
            advice.last_chance(app)
        case do.AskBestLine():
            advice.best_line(app)
        case do.TogglePlayOut():
            advice.toggle_play_out(app)
        case do.TakeBack(index):
            advice.take_back(app, index)
        case do.TryLesson(place):
            lessons.begin(app, place)
        case do.ShowAnswer():
            lessons.show_answer(app)
        case do.Dismiss():
            advice.dismiss(app)

        case do.Open(section):
            dialogs.open_section(app, section)
        case do.OpenRound(round_id):
            dialogs.open_round(app, round_id)
        case do.ChooseDay(day):
            calendar.choose(app, day)
        case do.ShowMonth(month):
            calendar.choose(app, app.screen.forms.day, month)
        case do.ListRounds(page):
            app.screen.forms = app.screen.forms._replace(rounds_page=page)
        case do.ListChallenges(page):
            app.screen.forms = app.screen.forms._replace(challenges_page=page)
        case do.OpenHeading():
            dialogs.open_heading(app)
        case do.Edit(field, value):
            dialogs.edit(app, field, value)
        case do.Back():
            dialogs.go_back(app)
        case do.Close():
            app.close_dialog()

        case do.Share(text):
            files.share(app, text)
        case do.ReportCopy(text, copied):
            files.report_copy(app, text, copied)
        case do.SendChallenge():
            challenges.send_for_hole(app)
        case do.SendRoundChallenge(round_id):
            challenges.send_for_round(app, round_id)
        case do.CopyBoard():
            files.copy_board(app)
        case do.Export():
            files.export(app)
        case do.Import(data):
            files.import_file(app, data)
        case do.SendFile():
            files.send_waiting_file(app)
        case do.ReportDelivery(delivery):
            files.report_delivery(app, delivery)
        case do.ReportStorageLasts():
            app.screen.is_storage_lasting = True
        case do.ReportLanguage(language, is_loaded):
            dialogs.take_language(app, language, is_loaded)
        case do.DownloadUnreadable():
            files.download_unreadable(app)

        case do.ReportHidden(is_hidden):
            app.is_hidden = is_hidden
            calendar.fill(app)
        case do.CatchUp():
            app.catch_up()
            calendar.fill(app)
        case do.TellState():
            host.tell_state(app)
        case do.ObeyHost(text):
            _apply(app, host.parse_message(text, app.session))
        case _:
            raise NotImplementedError(command)
