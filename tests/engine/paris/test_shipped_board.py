"""The shipped board against what the rulebook says of the lost one.

The file is read as plain JSON and walked here, so that a fault in the engine cannot hide one in it.
"""

import json
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import combinations, pairwise
from statistics import correlation, median

import pytest

EDITION = json.loads((files("picaillos") / "paris/editions/paris-1.json").read_text("utf-8"))
KIND = {point["id"]: point["kind"] for point in EDITION["points"]}
AT = {point["id"]: complex(point["x"], point["y"]) for point in EDITION["points"]}
BRIDGES = {frozenset(street["ends"]) for street in EDITION["streets"] if street.get("bridge")}
NEXT = defaultdict(set)
for one, other in (street["ends"] for street in EDITION["streets"]):
    NEXT[one].add(other)
    NEXT[other].add(one)

# The rulebook's red table: place, rolls, destination, and how sure our reading of the scan is
# (model-labelled).
RED_TABLE = """
    arts-et-metiers         6    couronnes             likely
    asile                   6    glaciere              read
    porte-auteuil           46   muette                likely
    porte-bagnolet          4    maraichers            read
    bastille                35   halle-aux-vins        read
    bastille                6    couronnes             read
    buttes-chaumont         5    couronnes             read
    cimetiere-montmartre    456  bruant                likely
    porte-champerret        1    caserne-des-pompiers  likely
    porte-chapelle          6    bruant                likely
    porte-clignancourt      45   bruant                read
    porte-dauphine          5    muette                read
    foire-du-trone          24   maraichers            read
    halle-aux-vins          6    glaciere              read
    halles                  6    bruant                likely
    hopital-boucicaut       46   cambronne             guessed
    invalides               236  cambronne             likely
    porte-italie            5    asile                 read
    jardin-des-plantes      6    glaciere              read
    jardin-des-plantes      3    halle-aux-vins        read
    luna-park               1    caserne-des-pompiers  likely
    luxembourg              4    glaciere              read
    luxembourg              3    halle-aux-vins        read
    marche-aux-puces        6    bruant                read
    porte-montreuil         1    maraichers            guessed
    porte-muette            236  muette                likely
    opera                   56   bruant                likely
    porte-orleans           4    asile                 read
    palais-de-chaillot      16   muette                guessed
    parc-des-princes        56   muette                likely
    parc-montsouris         15   asile                 likely
    pasteur                 6    cambronne             read
    pere-lachaise           3    couronnes             read
    piscine-des-tourelles   6    couronnes             read
    pompe                   4    muette                read
    porte-pre-saint-gervais 6    couronnes             likely
    prison-de-la-sante      1    glaciere              guessed
    prison-de-la-sante      5    halle-aux-vins        likely
    prison-de-la-sante      3    asile                 guessed
    sacre-coeur             136  bruant                guessed
    porte-saint-cloud       6    muette                read
    sevres                  6    cambronne             read
    tour-eiffel             4    muette                read
    porte-vanves            6    asile                 read
    vel-d-hiv               6    muette                read
    vel-d-hiv               25   cambronne             likely
    porte-vincennes         36   maraichers            likely
    porte-vitry             6    glaciere              read
    zoo                     6    maraichers            read
"""
FORTUNES = """
    asile bourse bruant cambronne caserne-des-pompiers commerce couronnes glaciere
    halle-aux-vins maraichers muette poissonniers pompe vaugirard
"""
LONGITUDE_AND_LATITUDE = {
    "arc-de-triomphe": (2.295, 48.8738),
    "tour-eiffel": (2.2945, 48.8583),
    "parc-des-princes": (2.253, 48.8414),
    "invalides": (2.3125, 48.856),
    "louvre": (2.3358, 48.8615),
    "notre-dame": (2.3499, 48.853),
    "sacre-coeur": (2.3431, 48.8867),
    "la-villette": (2.387, 48.8945),
    "pere-lachaise": (2.3925, 48.8612),
    "bastille": (2.3691, 48.8532),
    "zoo": (2.415, 48.8325),
    "parc-montsouris": (2.338, 48.8222),
}


def of_kind(kind):
    return sorted(point for point in KIND if KIND[point] == kind)


def walks(path, steps):
    """Every way to go on for so many steps (P8, P9)."""
    if not steps:
        yield path
        return
    for point in NEXT[path[-1]]:
        closes_a_loop = steps == 1 and point == path[0] and len(path) >= 3
        if point not in path or closes_a_loop:
            yield from walks([*path, point], steps - 1)


def line(street):
    start, end = street["ends"]
    return [AT[start], *(complex(*bend) for bend in street.get("via", ())), AT[end]]


def cut(one, other):
    def straddles(a, b, c, d):
        return ((b - a).conjugate() * (c - a)).imag * ((b - a).conjugate() * (d - a)).imag <= 0

    def near(a, b, c, d):  # Rules out segments far apart on one straight line.
        return abs(a + b - c - d) <= abs(a - b) + abs(c - d)

    return any(
        near(*ab, *cd) and straddles(*ab, *cd) and straddles(*cd, *ab)
        for ab in pairwise(one)
        for cd in pairwise(other)
    )


def test_the_board_has_the_rulebooks_places():
    count = Counter(KIND.values())
    assert (count["sight"], count["station"], count["prefecture"]) == (30, 7, 1)
    assert of_kind("fortune") == FORTUNES.split()


def test_every_point_is_reached_and_none_is_a_dead_end():
    reached = frontier = {"prefecture"}
    while frontier:
        frontier = {point for known in frontier for point in NEXT[known]} - reached
        reached = reached | frontier
    assert reached == set(KIND)
    assert [point for point in KIND if len(NEXT[point]) < 2] == []


def test_the_red_tracks_are_those_of_the_red_table():
    rows = [row.split() for row in RED_TABLE.strip().splitlines()]
    wanted = [(start, int(die), end, reading) for start, dice, end, reading in rows for die in dice]
    found = [(t["path"][0], t["die"], t["path"][-1], t["reading"]) for t in EDITION["red_tracks"]]
    assert (len(rows), len(wanted)) == (49, 68)
    assert sorted(found) == sorted(wanted)


def test_each_red_track_is_a_legal_walk_of_its_roll():
    for track in EDITION["red_tracks"]:
        assert track["path"] in walks(track["path"][:1], track["die"])


def test_a_red_track_runs_through_poissonniers():
    assert any("poissonniers" in track["path"] for track in EDITION["red_tracks"])


def test_luna_park_reaches_the_arc_de_triomphe_on_all_but_a_one():
    stops = {die: {walk[-1] for walk in walks(["luna-park"], die)} for die in range(1, 7)}
    assert [die for die in stops if "arc-de-triomphe" in stops[die]] == [2, 3, 4, 5, 6]


def test_a_six_loops_from_bercy_over_two_bridges():
    loops = [walk for walk in walks(["bercy"], 6) if walk[-1] == "bercy"]
    assert 2 in {sum(frozenset(step) in BRIDGES for step in pairwise(loop)) for loop in loops}


def test_the_cafes_are_plain_points_but_for_pasteur_and_opera():
    cafes = {(station, cafe) for station in of_kind("station") for cafe in NEXT[station]}
    assert {(station, cafe) for station, cafe in cafes if KIND[cafe] != "plain"} == {
        ("gare-montparnasse", "pasteur"),
        ("gare-saint-lazare", "opera"),
    }
    assert len(NEXT["gare-montparnasse"]) == 4


def test_orsay_is_reached_by_the_quay_only():
    upstream, downstream = (AT[cafe] - AT["gare-d-orsay"] for cafe in NEXT["gare-d-orsay"])
    assert upstream.real * downstream.real < 0


def test_the_seine_is_crossed_by_bridges_only_and_no_bridge_is_dry():
    arms = [[complex(*xy) for xy in arm] for arm in EDITION["river"]]
    wet = [s["ends"] for s in EDITION["streets"] if any(cut(line(s), arm) for arm in arms)]
    assert BRIDGES and set(map(frozenset, wet)) == BRIDGES


def test_streets_meet_only_at_points():
    streets = [(set(street["ends"]), line(street)) for street in EDITION["streets"]]
    pairs = combinations(streets, 2)
    assert [(a, b) for (a, one), (b, other) in pairs if not a & b and cut(one, other)] == []


def test_points_are_far_enough_apart_to_tap():
    step = median(abs(AT[a] - AT[b]) for a in NEXT for b in NEXT[a])
    assert [(a, b) for a, b in combinations(AT, 2) if abs(AT[a] - AT[b]) < step / 3] == []


def test_the_landmarks_stand_where_they_do_in_paris():
    spots = [AT[place] for place in LONGITUDE_AND_LATITUDE]
    longitudes, latitudes = zip(*LONGITUDE_AND_LATITUDE.values(), strict=True)
    assert correlation([spot.real for spot in spots], longitudes) > 0.98
    assert correlation([spot.imag for spot in spots], latitudes) < -0.98


@pytest.mark.parametrize(
    ("deck", "kind"),
    [("travel_cards", "gate"), ("sight_cards", "sight"), ("rail_tickets", "station")],
)
def test_each_place_has_one_card_with_its_own_line_in_both_languages(deck, kind):
    cards = EDITION[deck]
    assert sorted(card[kind] for card in cards) == of_kind(kind)
    assert len({card["text"][lang] for card in cards for lang in ("fr", "en")}) == 2 * len(cards)


def test_fares_run_from_10_to_40_in_fives():
    assert {card["fare"] for card in EDITION["travel_cards"]} == set(range(10, 41, 5))
