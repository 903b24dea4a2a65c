"""Surveys, from their format in a protocol to their rows in the export."""

from npcbot.study.surveys.file_format import Survey as Survey
from npcbot.study.surveys.questions import Id as Id
from npcbot.study.surveys.questions import SurveyQuestion as SurveyQuestion
from npcbot.study.surveys.reading import UnclearAnswer as UnclearAnswer
from npcbot.study.surveys.reading import consents as consents
from npcbot.study.surveys.standard import sus_score as sus_score
