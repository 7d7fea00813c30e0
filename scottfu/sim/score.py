"""The score, kept by item so that the results can show where it came from."""

from msgspec import Struct

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.data.tuning import Scoring


class Score(Struct, array_like=True, gc=False):
    """The tallies of one stage. Progress is stored under these fields' names."""

    carried: int = 0
    """From earlier stages."""
    earlier_ticks: int = 0
    earlier_secrets: int = 0
    knockouts: int = 0
    knockout_points: int = 0
    streak_points: int = 0
    combo_points: int = 0
    best_combo: int = 0
    clean_builds: int = 0
    clean_build_points: int = 0
    review_points: int = 0
    finds: int = 0
    find_points: int = 0
    secrets: int = 0
    spent: int = 0
    time_points: int = 0
    health_points: int = 0
    no_damage_points: int = 0
    streak: int = 0
    """Hits landed since the hero was last hit."""
    best_streak: int = 0
    damage_taken: int = 0

    @property
    def total(self) -> int:
        bonuses = self.time_points + self.health_points + self.no_damage_points
        style = (
            self.streak_points + self.combo_points + self.clean_build_points + self.review_points
        )
        earned = self.knockout_points + style + self.find_points + bonuses
        return self.carried + earned - self.spent

    @property
    def of_stage(self) -> int:
        return max(0, self.total - self.carried)

    @property
    def stages_with_secrets(self) -> int:
        return self.earlier_secrets + bool(self.secrets)

    def multiplier(self, scoring: Scoring) -> int:
        earned = 1 + self.streak // scoring.hits_per_multiplier
        return min(earned, scoring.highest_multiplier)

    def land_hit(self) -> None:
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)

    def take_hit(self, damage: int) -> None:
        self.streak = 0
        self.damage_taken += damage

    def knock_out(self, points: int, multiplier: int = 1) -> int:
        """Returns what it was worth."""
        self.knockouts += 1
        self.knockout_points += points
        self.streak_points += points * (multiplier - 1)
        return points * multiplier

    def find(self, points: int, *, secret: bool = False) -> None:
        self.finds += 1
        self.secrets += secret
        self.find_points += points

    def win(self, scoring: Scoring, ticks: int, level_length: int, health: int) -> None:
        under_par = level_length // scoring.par_speed - ticks // TICKS_PER_SECOND
        self.time_points = max(0, under_par) * scoring.per_second_under_par
        self.health_points = health * scoring.per_health_left
        self.no_damage_points = 0 if self.damage_taken else scoring.no_damage
