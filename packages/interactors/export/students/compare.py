"""Usage: python3 compare.py INPUT ANSWER FEEDBACK_DIR [RULE...] < OUTPUT

Compares an output with the answer, token by token. Exits with 42 if they agree, and with 43 if not.

The rules are those of Kattis's default validator, and two more. Under "layout" the line breaks and the spacing count,
but not the white space at the end of a line. "layout_if_aligned" means the same for an answer that has leading spaces
or runs of spaces."""
import math
import re
import sys
from pathlib import Path

ANSWER, FEEDBACK, RULES = sys.argv[2], sys.argv[3], sys.argv[4:]
NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def tolerance(name):
    return float(RULES[RULES.index(name) + 1]) if name in RULES else None


ABSOLUTE, RELATIVE = tolerance("float_absolute_tolerance"), tolerance("float_relative_tolerance")


def plain(text):
    """Without a byte order mark. On Windows a program's lines end with a carriage return, which is no mistake."""
    text = text[3:] if text.startswith(b"\xef\xbb\xbf") else text
    return text.replace(b"\r\n", b"\n") if sys.platform == "win32" else text


def tokens(text):
    """Yields each token with the white space before it. The last token is empty."""
    return (match.groups() for match in re.finditer(rb"(\s*)(\S*)", text))


def agree(found, expected):
    if found == expected:
        return True
    if (ABSOLUTE, RELATIVE) != (None, None) and NUMBER.fullmatch(expected) and math.isfinite(float(expected)):
        wanted = float(expected)
        bound = max(ABSOLUTE or 0, (RELATIVE or 0) * abs(wanted))
        # An error of exactly the tolerance is allowed, although floats may round it up.
        rounding = 1e-15 * (abs(wanted) + bound) if bound > 0 else 0
        return bool(NUMBER.fullmatch(found)) and abs(float(found) - wanted) <= bound + rounding
    return "case_sensitive" not in RULES and found.lower() == expected.lower()


def layout_of(gap):
    return gap.count(b"\n"), gap.rpartition(b"\n")[2]


def shown(token):
    return repr(token[:40].decode("utf-8", "replace")) if token else "the end of the output"


def first_difference(output, answer):
    is_aligned = "layout_if_aligned" in RULES and re.search(rb"[\n \t][ \t]\S", b"\n" + answer)
    for number, ((gap, token), (wanted_gap, wanted)) in enumerate(zip(tokens(output), tokens(answer)), 1):
        if not agree(token, wanted):
            return "token %d differs: expected %s, got %s" % (number, shown(wanted), shown(token))
        if "space_change_sensitive" in RULES:
            gaps_agree = gap == wanted_gap
        else:
            gaps_agree = not (wanted and ("layout" in RULES or is_aligned)) or layout_of(gap) == layout_of(wanted_gap)
        if not gaps_agree:
            return "the white space before token %d differs" % number
    return None


difference = first_difference(plain(sys.stdin.buffer.read()), plain(Path(ANSWER).read_bytes()))
Path(FEEDBACK, "judgemessage.txt").write_text(difference or "", "utf-8")
sys.exit(43 if difference else 42)
