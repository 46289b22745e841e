"""Puts an exception into the words of the protocol."""
from __future__ import annotations

import re
import traceback

from judge_loading import FILE_NAME, Refusal

MOST_FRAMES = 200
PYTHON2_MESSAGES = re.compile(
    r"Missing parentheses in call|exception types must be parenthesized|parameters cannot be parenthesized"
    r"|leading zeros in decimal|name '(xrange|raw_input|unicode|basestring|unichr|long)' is not defined"
    r"|no attribute '(iteritems|itervalues|iterkeys|has_key|maxint|izip|imap|ifilter)'")
PYTHON2_LINES = re.compile(r"""(^|[:;])\s*print\s+[\w'"\[]|<>|`.+`|\b\d+L\b|\bur['"]|^\s*raise\s+\w+\s*,""")


def explain_refusal(refusal: Refusal) -> tuple[str, int, str]:
    cause = refusal.__cause__
    if cause is None:
        return "no_entry", 0, ""
    if not isinstance(cause, SyntaxError):
        return "-", 0, f"{type(cause).__name__}: Python cannot compile this file"
    # Python 2 allowed tabs among spaces, and that error hides any later sign.
    lines = str(refusal).splitlines() if isinstance(cause, TabError) else [cause.text or ""]
    is_python2 = PYTHON2_MESSAGES.search(cause.msg) or any(PYTHON2_LINES.search(x.partition("#")[0]) for x in lines)
    return "python2" if is_python2 else "-", cause.lineno or 0, f"{type(cause).__name__}: {cause.msg}"


def explain(error: BaseException) -> tuple[str, str, int, str]:
    """The word, the code, the learner's line and the text."""
    if isinstance(error, Refusal):
        return ("refused", *explain_refusal(error))
    frames = [(line, frame.f_code.co_name) for frame, line in traceback.walk_tb(error.__traceback__)
              if frame.f_code.co_filename == FILE_NAME][::-1][:MOST_FRAMES]
    cause = f"{type(error).__name__}: {error}".partition("\n")[0][:300].rstrip(": ")
    if isinstance(error, SystemExit):
        cause = f"it called exit({'' if error.code is None else repr(error.code)[:60]}) before returning"
    codes: dict[type, str] = {MemoryError: "memory", RecursionError: "stack_overflow", IndexError: "out_of_bounds"}
    code = "python2" if PYTHON2_MESSAGES.search(cause) else codes.get(type(error), "-")
    lines = [line for line, _ in frames] or [0]
    line = max(lines, key=lines.count) if code == "stack_overflow" else lines[0]
    return "failed", code, line, "\n".join([cause, *(f"{number} {name}" for number, name in frames)])
