"""Reads a demonstration's English captions, and checks each against the figures in its picture.

It measures and adds up by itself, and shares no code with the example or the captions.
"""

import math
import re
from collections import Counter
from itertools import combinations, pairwise

import shapely

from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.text.play.awards import award_name, award_title
from skirmish_gui.text.words.names import player_label, player_name
from tests.text.battle_picture import (
    TOUCH,
    bases,
    fallen,
    is_way_out,
    markers,
    standing,
    things,
    times_shown,
    walls_of,
)

STANDING_KINDS = ("hold", "hold or carry", "figures in")


def value(text):
    whole = text.replace("½", "").replace("−", "-").lstrip("+")
    return float(whole or 0) + ("½" in text) / 2


class Audit:
    def __init__(self, example, frames):
        self.example, self.frames = example, frames
        self.game, self.layout = example.scored.game, example.scored.layout
        self.sides = {player_name(self.game, side): side for side in self.game.sides}
        self.walls = walls_of(self.layout)
        self.fled = {}  # the figures that ran off with their band, and their ranks
        self.left = Counter()  # by side, those that left by an exit with no load
        self.carried = []  # the side and the marker

    def check_path(self, who, path, is_flight):
        line = shapely.LineString(path)
        if who[0] is None:
            return
        assert is_flight or line.length <= FOOT_MOVE * self.layout.table.scale + 0.01, who
        assert not self.walls.buffer(-0.01).intersects(line), who

    def check_turn(self, before, turn):
        """Nothing jumps, appears inland or vanishes, and nobody falls out of reach."""
        was, now, base = things(before), things(turn.document), self.layout.base
        fleeing = {each.player for each in turn.manoeuvres if each.purpose == "flee"}
        for who in was.keys() | now.keys() | turn.paths.keys():
            path = turn.paths.get(who) or [now[who]] * 2
            self.check_path(who, path, bool(fleeing))
            assert math.dist(path[0], was.get(who, path[0])) < 1e-6, who
            assert math.dist(path[-1], now.get(who, path[-1])) < 1e-6, who
            assert who in was or self.game.scenario.rules_of(who[0]).reserves
            assert who not in fallen(before) or who not in turn.paths
            if who in now:
                continue
            loads = [m for m, at in markers(turn.document).items() if at == path[-1]]
            if who[0] in fleeing:
                self.fled[who] = before.battle.forces[who[0]].figures[who[1]].rank
                continue
            assert is_way_out(before, who[0], path[-1]), who
            loads = [
                m for m in loads if m in turn.paths and m[1] in turn.document.battle.carried_off
            ]
            if loads:
                self.carried.append((who[0], loads[0][1]))
            else:
                self.left[who[0]] += 1
        for who, path in turn.paths.items():
            if who[0] is None:
                side = turn.carriers[who[1]]
                starts = (each[0] for by, each in turn.paths.items() if by[0] == side)
                assert min(math.dist(at, path[0]) for at in starts) <= 1.25 * base
        assert not any(who[0] in fleeing for who in standing(turn.document))
        for who in fallen(turn.document).keys() - fallen(before).keys():
            foes = [
                at
                for by, at in bases(turn.document).items()
                if by[0] != who[0] and by not in fallen(before)
            ]
            assert min(math.dist(at, now[who]) for at in foes) <= 1.25 * base, who
        for one, other in combinations(bases(turn.document).items(), 2):
            has_moved = one[0] in turn.paths or other[0] in turn.paths
            assert not has_moved or math.dist(one[1], other[1]) >= 0.98 * base, (one, other)

    def awards(self, side, *kinds):
        scenario = self.game.scenario
        open_to = (a for a in scenario.scoring if scenario.side_named(a.by) in (None, side))
        return [award for award in open_to if award.kind in kinds]

    def times_by_standing(self, award, side, first=1, last=99):
        """Over the turns from `first` to `last`, or else at the end."""
        if not award.each_turn:
            return times_shown(self.example.scored, award, side)
        pictures = {}
        for turn in self.example.turns:
            pictures.setdefault(turn.document.battle.turn, turn.document)
        return sum(
            times_shown(picture, award, side)
            for number, picture in pictures.items()
            if max(first, award.from_turn) <= number <= last and self.was_played_out(picture)
        )

    def was_played_out(self, picture):
        """A turn that a blow or an escape cut short has no end at which to score."""
        return picture.battle.period == "fight" or any(
            award.ends_the_game and award.kind in STANDING_KINDS
            for award in self.game.scenario.scoring
        )

    def lost_to(self, side):
        """The enemies in the last picture that count for a side, and those that ran off."""
        scored, is_two = self.example.scored, len(self.sides) == 2
        for (enemy, n), fate in fallen(scored).items():
            force = scored.battle.forces[enemy]
            if enemy != side and (is_two or force.lost_to[n] == side):
                yield force.figures[n], fate
        for enemy, n in self.fled:
            if enemy != side and is_two:
                yield scored.battle.forces[enemy].figures[n], "fled"

    def carrying_award(self, side, marker):
        start = self.example.deployed
        awards = self.awards(side, "carry", "hold or carry")
        return next(a for a in awards if marker in [p.marker for p in prizes(start, a, side)])

    def times_earned(self, award, side):
        times = self.times_by_standing(award, side) if award.kind in STANDING_KINDS else 0
        times += sum(by == side and self.carrying_award(by, m) is award for by, m in self.carried)
        if award.kind == "leave":
            return self.left[side]
        if award.kind == "kill leader":
            return sum(figure.leader and fate == "killed" for figure, fate in self.lost_to(side))
        if award.kind == "leader alive":
            return int((side, 0) not in fallen(self.example.scored) | self.fled)
        return times

    def is_task_done(self, side, text):
        lost = list(self.lost_to(side))
        forces = self.example.scored.battle.forces
        if text.startswith("Take alive"):
            return any(fate == "captured" and figure.rank >= 2 for figure, fate in lost)
        if text == "Kill the enemy leader":
            return any(fate == "killed" and figure.leader for figure, fate in lost)
        if text.startswith("Lose at most 25%"):
            own = sum(who[0] == side for who in fallen(self.example.scored) | self.fled)
            return 4 * own <= forces[side].size
        assert text.startswith("Kill at least 75%")
        killed = Counter(
            enemy
            for (enemy, n), fate in fallen(self.example.scored).items()
            if fate == "killed" and enemy != side and forces[enemy].lost_to.get(n, side) == side
        )
        return any(4 * count >= 3 * forces[enemy].size for enemy, count in killed.items())

    def account(self, side):
        """The lines that a side's score should have, as standard ones and the scenario's own."""
        scenario, standard, own = self.game.scenario, Counter(), Counter()
        for figure, fate in self.lost_to(side) if scenario.standard_points else ():
            if fate == "killed":
                standard[f"A Rank {figure.rank} enemy killed"] += figure.rank or 0.5
            elif fate == "fled":
                standard[f"A Rank {figure.rank} enemy put to flight"] += math.ceil(figure.rank / 2)
        for award in scenario.scoring:
            if scenario.side_named(award.by) in (None, side):
                own[award_name(scenario, award)] += award.points * self.times_earned(award, side)
        if scenario.secret_tasks:
            (told,) = [f.caption.body for f in self.frames if f.caption.title.startswith("The tas")]
            name = re.escape(player_name(self.game, side))
            task = re.search(rf"{name}: (.*)\.", told)[1]
            own[f"Task done: {task}"] += 5 * self.is_task_done(side, task)
        return standard, own

    def read_score_line(self, line):
        """Gives its reason in the singular, and its points, which must fit its count."""
        what, times, amount = re.fullmatch(r"(.*?)(?: × (\d+))? \((\S+)\)", line).groups()
        scenario = self.game.scenario
        if several := re.fullmatch(r"(\d+) enemies of Rank (\d) (.*)", what):
            times, what = several[1], f"A Rank {several[2]} enemy {several[3]}"
        if loss := re.fullmatch(r"A Rank (\d) enemy (.*)", what):
            rank = int(loss[1])
            prices = [rank or 0.5] if loss[2] == "killed" else [math.ceil(rank / 2)]
        else:
            prices = [a.points for a in scenario.scoring if award_name(scenario, a) == what] or [5]
        assert value(amount), line
        assert value(amount) / int(times or 1) in prices, line
        return what, value(amount)

    def check_scores(self):
        totals = []
        for name, side in self.sides.items():
            standard, own = self.account(side)
            slides = [f for f in self.frames if re.fullmatch(".* in all", f.caption.title)]
            slides = [f for f in slides if f.caption.player == side]
            said = Counter()
            for line in (line for frame in slides for line in frame.caption.body.split("\n")):
                if task := re.fullmatch("Task failed: (.*)", line):
                    assert not self.is_task_done(side, task[1])
                    continue
                what, amount = self.read_score_line(line)
                said[what] += amount
            expected = {what: n for what, n in (*standard.items(), *own.items()) if n}
            assert {what: n for what, n in said.items() if n} == expected, (name, said, expected)
            totals.append(sum(expected.values()))
            for frame in slides:
                assert value(frame.caption.title.split(": ")[-1].split()[0]) == totals[-1]
                tagged = sum(
                    value(tag.text.lstrip("★ ")) for tag in frame.tags if "★" not in tag.text
                )
                ran = sum(n for what, n in standard.items() if "flight" in what)
                assert tagged == sum(standard.values()) - ran
                stars = sum(value(tag.text.lstrip("★ ")) for tag in frame.tags if "★" in tag.text)
                assert stars <= sum(own.values())
        self.check_verdict(totals)

    def check_verdict(self, totals):
        caption = self.frames[-1].caption
        if won := re.match(r"(.*) wins(?:,| with) ([^ ;]+)", caption.title):
            assert totals[self.sides[won[1]]] == value(won[2]) == max(totals)
            assert totals.count(max(totals)) == 1
        elif won := re.fullmatch("(.*) wins outright", caption.title):
            side = self.sides[won[1]]
            winning = [a for a in self.game.scenario.scoring if a.wins_outright]
            assert any(self.times_earned(award, side) >= award.times for award in winning)
        elif not any(award.wins_outright for award in self.game.scenario.scoring):
            assert totals.count(max(totals)) > 1, caption
        if "More than one side" in caption.body:
            winning = [a for a in self.game.scenario.scoring if a.wins_outright]
            done = {
                s for s in self.game.sides for a in winning if self.times_earned(a, s) >= a.times
            }
            assert len(done) > 1
        if "The goal decides" in caption.body:
            assert self.goal_decides()

    def goal_decides(self):
        """The winner would not have won without the scenario's own points."""
        caption = self.frames[-1].caption
        if caption.player is None or caption.title.endswith("outright"):
            return caption.player is not None
        standard = [sum(self.account(side)[0].values()) for side in self.game.sides]
        others = standard[: caption.player] + standard[caption.player + 1 :]
        return standard[caption.player] <= max(others)

    def has_enemy_carrier(self, frame, side):
        """In some turn, an enemy moves a marker or stands in contact with one."""
        for before, turn in zip(
            [frame.start, *(t.document for t in frame.turns)], frame.turns, strict=False
        ):
            enemies = [at for who, at in standing(before).items() if who[0] != side]
            gaps = [math.dist(at, spot) for at in enemies for spot in markers(before).values()]
            if min(gaps) <= 1.25 * self.layout.base and any(who[0] == side for who in turn.paths):
                return True
        return False

    def moved_from_a_prize(self, frame, side):
        """In some turn, a figure of the side walks away from something that can be held."""
        awards = [award for award in self.game.scenario.scoring if "hold" in award.kind]
        for turn in frame.turns:
            middles = [p.geometry.centroid for a in awards for p in prizes(turn.document, a)]
            for who, path in turn.paths.items():
                was, now = (shapely.distance(middles, shapely.Point(path[n])) for n in (0, -1))
                if who[0] == side and (now > was).any():
                    return True
        return False

    def named(self, names):
        if names == "Each band":
            return self.game.sides
        return [self.sides[name] for name in re.split(", | and ", names)]

    def check_losses(self, frame, start, lines):
        fates = {"in the fighting": "killed", "taken prisoner": "captured"}
        said = Counter()
        figures = r"(the leader)?(?: and )?(\d+)?(?: more)?(?: figures?)?"
        pattern = rf"(.*?) (?:loses|each lose|sees) {figures} (.*)\."
        for line in list(lines):
            if (found := re.fullmatch(pattern, line)) and found[4] in fates:
                lines.remove(line)
                for side in self.named(found[1]):
                    said[side, fates[found[4]], True] += bool(found[2])
                    said[side, fates[found[4]], False] += int(found[3] or 0)
        new = fallen(frame.document).items() - fallen(start).items()
        assert +said == Counter((side, fate, n == 0) for (side, n), fate in new)

    def check_award_line(self, frame, start, side, rest):
        """The sentence must fit one of the side's awards, in its count and in its points."""
        gain = re.search(r" \((\S+)\)$", rest)
        count = re.search(r"\b(\d+) (?:figure|turn|of the|enemy)", rest)
        times = int(count[1]) if count else 1
        turns = start.battle.turn + 1, frame.document.battle.turn
        kinds = {
            "holds|for holding": ("hold", "hold or carry"),
            r"^has \d+ figure|for figures": ("figures in",),
            "away by an exit": ("leave",),
            "enemy leader": ("kill leader",),
            "kept the leader": ("leader alive",),
        }
        (kind,) = [kind for words, kind in kinds.items() if re.search(words, rest)]
        for award in self.awards(side, *kind):
            if award.kind in STANDING_KINDS:
                shown = self.times_by_standing(award, side, *turns)
            elif award.kind == "leave":
                shown = self.left[side] - self.left_before[side]
            elif award.kind == "kill leader":
                new = fallen(frame.document).items() - fallen(start).items()
                shown = min(times, sum(n == 0 and by != side for (by, n), _ in new))
            else:
                shown = self.times_earned(award, side)
            title = {"own half": "home half", "enemy half": "half", "quarters": "quarter"}.get(
                award.what, award_title(self.game.scenario, award)
            )
            is_counted = shown > 0 if re.search("for (figures|holding)", rest) else shown == times
            if (
                title in rest
                and is_counted
                and value(gain[1] if gain else "") == shown * award.points
            ):
                return
        raise AssertionError(rest)

    def dropped_by(self, frame, start, side):
        """The markers that now lie where a figure of the side has just fallen."""
        new = fallen(frame.document).keys() - fallen(start).keys()
        spots = [bases(frame.document)[who] for who in new if who[0] == side]
        return [
            marker
            for marker, at in markers(frame.document).items()
            if any(math.dist(at, spot) <= 2 * self.layout.base for spot in spots)
        ]

    def check_deed(self, frame, start, side, rest):
        paths = [(who, path) for turn in frame.turns for who, path in turn.paths.items()]
        count = re.search(r"\d+", rest.split(" (")[0].replace("thing ", "thing#").split("#")[0])
        count = int(count[0]) if count else 1
        seen = bases(frame.document).keys() | {who for who, _ in paths}
        newcomers = sum(who[0] == side for who in seen - bases(start).keys())
        if rest.startswith("brings on"):
            assert count == newcomers
        elif rest.startswith("still waits"):
            assert not newcomers
        elif rest.startswith("sets off with"):
            moved = {m for turn in frame.turns for m, by in turn.carriers.items() if by == side}
            assert count <= len(moved & {who[1] for who, _ in paths if who[0] is None})
        elif rest.startswith("has to let go of"):
            assert count <= len(self.dropped_by(frame, start, side))
        elif rest.endswith("off the table") or "off the table (" in rest:
            new = self.carried[self.carried_before :]
            steps = Counter(self.layout.markers[m].step for by, m in new if by == side)
            assert count in steps.values()
        elif rest == "gives chase":
            assert any(who[0] == side for who, _ in paths)
            assert self.has_enemy_carrier(frame, side)
        elif rest.startswith(("makes for", "moves to meet", "falls back")):
            assert any(who[0] == side for who, _ in paths)
            assert rest != "falls back" or self.moved_from_a_prize(frame, side)
        else:
            self.check_award_line(frame, start, side, rest)

    def check_head_count(self, document, title, counts):
        scenario, reach = self.game.scenario, self.layout.base * (0.5 + TOUCH)
        award = next(a for a in scenario.scoring if award_title(scenario, a) == title)
        (prize,) = prizes(document, award)
        present = Counter(
            player_label(self.game, side)
            for (side, _), at in standing(document).items()
            if prize.geometry.distance(shapely.Point(at)) <= prize.radius + reach
        )
        assert counts.split(", ") == [f"{name}\u00a0{count}" for name, count in present.items()]

    def check_line(self, frame, start, line):
        battle = frame.document.battle
        names = "|".join(map(re.escape, self.sides))
        if found := re.match(r"Shown to be (false|real): (.*)\.", line):
            new = battle.turned_over.items() - start.battle.turned_over.items()
            assert len(found[2].split(", ")) == sum(
                real != (found[1] == "false") for _, real in new
            )
        elif found := re.fullmatch(r"Figures at the (.*): (.*)\.", line):
            self.check_head_count(frame.document, *found.groups())
        elif found := re.match(r"Nobody gains ground after turn (\d+)(?:, and turn (\d+))?", line):
            assert int(found[2] or battle.turn) == battle.turn
            later = [t for t in self.example.turns if t.document.battle.turn > int(found[1])]
            assert all(things(turn.document) == things(start) for turn in later)
        elif found := re.search(r"(?:length: |after turn |in turn )(\d+)( turns?)?\.$", line):
            assert (battle.turn, battle.period) == (int(found[1]), "over")
        elif found := re.fullmatch(r"(.*) (?:give|fall) (chase|back)\.", line):
            for side in self.named(found[1]):
                self.check_deed(
                    frame, start, side, "gives chase" if found[2] == "chase" else "falls back"
                )
        elif found := re.fullmatch(r"(.*) (?:make for|move to meet) .*", line):
            for side in self.named(found[1]):
                self.check_deed(frame, start, side, "makes for")
        elif found := re.match(rf"({names}) (.*?)\.( The die|$)", line):
            self.check_deed(frame, start, self.sides[found[1]], found[2])
        elif line.startswith(("Each band makes for", "The sides close", "The leaders go")):
            assert {who[0] for turn in frame.turns for who in turn.paths} >= set(self.game.sides)
        elif line.startswith(("The fight is lost", "Each of them gives")):
            assert battle.endings
        else:
            assert re.match(r"A figure moves|\w+: sight is now|The figures move on", line), line

    def check_tags(self, frame, lines):
        """The table shows the caption's points. Those of several turns and places have no spot."""
        gains = (re.search(r" \(([+−]\S+)\)\.$", line) for line in lines)
        said = sum(value(gain[1]) for gain in gains if gain)
        tagged = sum(value(tag.text.lstrip("★ ")) for tag in frame.tags)
        has_no_spot = any(award.each_turn for award in self.game.scenario.scoring)
        assert not frame.tags or tagged == said or (has_no_spot and tagged < said), frame.caption

    def acts(self):
        """Yields each slide of the battle with all its lines, which may run on to more slides."""
        shown = [
            f for f in self.frames if re.match("Example|The battle is|.* flee", f.caption.title)
        ]
        for title in dict.fromkeys(frame.caption.title for frame in shown):
            pages = [frame for frame in shown if frame.caption.title == title]
            yield pages[0], [line for page in pages for line in page.caption.body.split("\n")]

    def check(self):
        for earlier, frame in pairwise(self.frames):
            assert things(frame.start or frame.document) == things(earlier.document), frame.caption
            assert fallen(frame.start or frame.document) == fallen(earlier.document)
            assert frame.caption.body or frame is self.frames[-1]
            assert not re.search(
                r"\+0(?![.\d])|A clear day|no further limit|no effect", frame.caption.body
            )
        start = self.example.deployed
        for frame, lines in self.acts():
            self.left_before, self.carried_before = self.left.copy(), len(self.carried)
            moments = [start, *(turn.document for turn in frame.turns)]
            for before, turn in zip(moments, frame.turns, strict=False):
                self.check_turn(before, turn)
            assert things(moments[-1]) == things(frame.document)
            self.check_tags(frame, lines)
            self.check_losses(frame, start, lines)
            for line in lines:
                self.check_line(frame, start, line)
            start = frame.document
        self.check_scores()
