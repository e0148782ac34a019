"""How sure a parser's answer is, and when to decline."""

from typing import Any, Optional

from my_library.common import calibration
from my_library.common.calibration import Calibration
from my_library.data.assets import read_manifest
from my_library.languages import Language
from my_library.parsing.confidence.experience import Experience
from my_library.parsing.confidence.rater import ParseRater
from my_library.parsing.confidence.signs import SignRater

Rater = ParseRater | SignRater


def load_rater(folder: Optional[str], language: Language) -> Optional[Rater]:
    def build(fields: dict[str, Any]) -> Rater:
        parts = Experience(**fields["experience"]), Calibration(**fields["calibration"])
        return SignRater(*parts, fields["ranking"]) if "ranking" in fields else ParseRater(*parts)

    rater = calibration.load(folder, build)
    if rater and read_manifest(folder).get("keeps_values"):
        questions = rater.experience.questions.items()
        rater.experience.questions = {language.masked(text): stems for text, stems in questions}
    return rater
