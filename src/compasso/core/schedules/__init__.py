"""When a schedule fires: a function of its rules and the calendar alone."""

from compasso.core.schedules.older_form import rules_from_older_form
from compasso.core.schedules.rules import Rule, Rules, ScheduleError
from compasso.core.schedules.schedule import Preview, Schedule

__all__ = ["Preview", "Rule", "Rules", "Schedule", "ScheduleError", "rules_from_older_form"]
