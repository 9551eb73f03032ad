"""The members and arguments that the modes have lost."""

from game.compat.members import alias, with_old_arguments
from game.modes.achievements import measure_all
from game.modes.games_going import Places

alias(Places, take_up_import="catch_up")
measure = with_old_arguments(measure_all, marks="honours")
