"""What the page is told beforehand is what then happens."""

import pytest
from paris_scenes import BOARD, Scene, moments, of_kind

from picaillos.core.events import Paid
from picaillos.paris import events as told
from picaillos.paris.actions import Go, Stay, Walk
from picaillos.paris.board import Constraint
from picaillos.paris.preview import Reason, constraint, goals, preview, red_numbers, why_not
from picaillos.paris.view import Phase


def check_preview(match, action):
    view, me = match.view(), action.player
    seen, bound = preview(view, action), constraint(view)
    events = match.play(action)
    after, paid = match.view(), of_kind(Paid, events)

    def only(kind, field):
        return next((getattr(event, field) for event in of_kind(kind, events)), None)

    assert seen.end == after.point_of(me)
    assert seen.fee == sum(each.owed for each in paid if each.payer == me)
    assert seen.gain == sum(each.amount for each in paid if each.payee == me)
    assert seen.wins == bool(match.outcome)
    assert seen.visit == only(told.Visited, "sight")
    assert seen.cafe == bool(of_kind(told.CafeEntered, events))
    assert seen.fortune == only(told.FortuneMet, "fortune")
    assert seen.sent_to == (only(told.Sent, "to") or only(told.Blocked, "to"))
    assert seen.blocked_by == only(told.Blocked, "by")
    assert seen.silences == bool(of_kind(told.Silenced, events))
    assert seen.act == (after.performance and after.performance.act)
    assert bool(seen.may_go_to) == (after.phase is Phase.VAUGIRARD)
    assert list(seen.ticketed) == [each.player for each in of_kind(told.Ticketed, events)]
    assert only(told.Walked, "constraint") in (bound, None)
    if me != view.agent:
        assert seen.steps_left == (0 if seen.visit else goals(after, me)[0].steps)


@pytest.mark.parametrize("seed", range(8))
def test_previews_agree_with_whole_games(seed):
    options = {"open_hand": seed % 2 == 1, "easy_arrival": seed % 4 == 3, "sights": 3}
    for match, action in moments(seed, players=7, chaos=0.5, **options):
        if isinstance(action, Walk | Stay | Go):
            check_preview(match, action)


@pytest.mark.parametrize("fortune", sorted(BOARD.fortunes))
@pytest.mark.parametrize("blocked", [False, True])
def test_previews_agree_on_every_fortune(fortune, blocked):
    scene = Scene()
    scene["Ada"].cards = ["halles"]
    if blocked and fortune in BOARD.sendings:
        scene.put("Bob", BOARD.sendings[fortune])
    start = next(p for p in BOARD.neighbours[fortune] if p not in scene.table.standing)
    scene.roll("Ada", 1, start)
    check_preview(scene.match, Walk("Ada", (start, fortune)))
    if Go("Ada") in scene.match.actions():
        check_preview(scene.match, Go("Ada"))


def test_every_point_is_a_stop_or_has_a_reason():
    reasons = set()
    for match, action in moments(1, players=7, sights=1, chaos=0.5):
        view = match.view()
        if not isinstance(action, Walk):
            assert why_not(view, "louvre").reason is Reason.NOT_WALKING
            continue
        stops = {each.stop for each in match.actions()}
        for point, steps in BOARD.distances(action.path[0]).items():
            if steps > 7:
                break
            why = why_not(view, point)
            assert (why is None) == (point in stops)
            if why:
                reasons.add(why.reason)
                assert why.reason is not Reason.OCCUPIED or view.standing[point] == why.player
    assert {Reason.TOO_FAR, Reason.NO_EXACT_WALK, Reason.OCCUPIED, Reason.OVERSHOOT} <= reasons


def test_reasons_come_with_their_figures():
    scene = Scene()
    scene.roll("Ada", 3, "bastille")
    why = why_not(scene.match.view(), "louvre")
    assert (why.reason, why.place) == (Reason.RED_TRACK, "halle-aux-vins")
    scene.give_ticket("Ada", "gare-montparnasse")
    scene.roll("Ada", 2, "pasteur")
    view = scene.match.view()
    assert constraint(view) is Constraint.OVERSHOOT
    assert why_not(view, "gare-montparnasse")[:4] == (Reason.OVERSHOOT, "P30", 2, 1)
    assert why_not(view, "zoo")[:4] == (Reason.TOO_FAR, "P8", 2, BOARD.distance("pasteur", "zoo"))


def test_goals_come_nearest_first_and_red_numbers_with_their_tracks():
    scene = Scene(open_hand=True)
    scene["Ada"].cards = ["zoo", "pasteur"]
    scene.put("Ada", "gare-montparnasse")
    view = scene.match.view()
    assert [goal.point for goal in goals(view, "Ada")] == ["pasteur", "zoo"]
    assert goals(view, "Agent") == []
    ends = {die: track[-1] for die, track in red_numbers(view, "bastille").items()}
    assert ends == {3: "halle-aux-vins", 5: "halle-aux-vins", 6: "couronnes"}
