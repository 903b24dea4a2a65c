"""Whether and when a service that has failed is asked again."""

import math
import time
from email.utils import parsedate_to_datetime

import openai

USUAL_WAIT_S = 1.0
LONGEST_WAIT_S = 20
"""A player is kept waiting no longer than this. Past it they are told."""
LONGEST_BREAK_S = 3600


def wait_after(error: Exception) -> float | None:
    """In seconds, or None where asking again would not help, or might be paid for twice."""
    if isinstance(error, openai.APIStatusError):
        is_passing = error.status_code in (408, 429) or (error.status_code >= 500 and error.status_code != 501)
        if not is_passing or "insufficient_quota" in str(error):
            return None
        return _retry_after(error.response.headers.get("retry-after", ""))
    is_dropped = isinstance(error, openai.APIConnectionError) and not isinstance(error, openai.APITimeoutError)
    return USUAL_WAIT_S if is_dropped else None


def _retry_after(header: str) -> float:
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(header).timestamp() - time.time()
        except (ValueError, OverflowError):
            return USUAL_WAIT_S
    return min(max(seconds, 0), LONGEST_BREAK_S) if math.isfinite(seconds) else USUAL_WAIT_S
