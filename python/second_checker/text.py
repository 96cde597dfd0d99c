"""Files as people save them, and text that is safe to print."""

import json
import re
from collections.abc import Iterator

from .refusal import FAULTY, LIMIT, MAX_TEXT, RefusalError, need

LINE_END = "\r\n|\r|\n"
CONTROL = "[\x01-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def read_file(path: str, limit: int) -> bytes:
    data = bytearray()
    try:
        with open(path, "rb") as file:
            while chunk := file.read(1 << 20):
                data += chunk
                need(len(data) <= limit, f"{path} is over the limit of {limit} bytes", LIMIT)
    except (OSError, UnicodeError) as error:
        raise RefusalError(f"cannot read the file: {error}", FAULTY) from None
    return bytes(data)


def read_text(path: str) -> str:
    """A rules file or a manifest. People read these, so nothing in one may hide or reorder a line on the screen."""
    data = read_file(path, MAX_TEXT)
    encoding = json.detect_encoding(data)
    need(encoding in ("utf-8", "utf-8-sig", "utf-16"), f"it is {encoding}; save it as UTF-8")
    text = data.decode(encoding)
    if odd := re.search(CONTROL + "|\r(?=[^\r\n])" * ("\n" in text[:-1]), text):
        line = len(re.split(LINE_END, text[: odd.start()]))
        raise RefusalError(f"line {line}: a control character that can hide or reorder text, U+{ord(odd[0]):04X}")
    return text


def numbered_lines(text: str) -> Iterator[tuple[str, str]]:
    for n, line in enumerate(re.split(LINE_END, text), 1):
        if odd := re.search("[\0\v\f\x85\u2028\u2029]", line):
            raise RefusalError(f"line {n}: a NUL or an unusual line break, U+{ord(odd[0]):04X}")
        yield f"line {n}", re.sub("[\t\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]", " ", line)


def number(word: str, least: int = 0, most: int = 2**64 - 1) -> int:
    digits = word.lstrip("0") or word[:1]
    need(re.fullmatch("[0-9]{1,20}", digits) and least <= int(digits) <= most, f"`{word}` is not {least} to {most}")
    return int(digits)


def printable(text: str) -> str:
    return text.encode("unicode_escape").decode()
