"""The signs that other card tools take for a new line, and that we print as typed."""

import re

from generator.frame import Fault

# A doubled backslash, `50%now` and `C:\new` are meant to print.
_SIGN = re.compile(r"\\\\|[\d%]%n[a-z]|\b[A-Z]:\\[\w\\]*|(\\n|%n|\\13\\)")


def newline_signs(text: str) -> list[str]:
    return sorted(set(_SIGN.findall(text)) - {""})


def typed_newlines(markup: str) -> tuple[Fault, ...]:
    if not (signs := newline_signs(markup)):
        return ()
    message = f" has {' and '.join(f'`{sign}`' for sign in signs)}, which prints as typed"
    pairs = ", ".join(f"'{sign}': <br>" for sign in signs)
    hint = (
        f"for a new line, write <br>; or give the set `replace: {{text: {{{pairs}}}}}`, "
        "with this column's name for `text`"
    )
    return (Fault("warning", "typed-newline", message, hint),)
