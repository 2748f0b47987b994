"""One of "2 wolves" is a wolf. English only; "Wolves x2" keeps a name as it is typed."""

import re

# The first that fits the whole word counts.
_ENDINGS = (
    (r"(.*(?:ss|us|is)|chaos|cyclops|species)", r"\1"),
    (r"(.*(?:wol|el|dwar|thie|hal))ves", r"\1f"),
    (r"(.*(?:wi|kni))ves", r"\1fe"),
    (r"(.*(?:zomb|pix|nix|faer|gen|brown|kelp|selk|rook|hipp))ies", r"\1ie"),
    (r"(.+[^aeiou])ies", r"\1y"),
    (r"(.*(?:[^a]ch|roach|sh|ss|[^a]x|hero|desperado|mosquito))es", r"\1"),
    (r"(|.*(?:wo|s|gun|bow|spear|hench|horse|watch|liz[a-z]+|fish|rat|law|rifle))men", r"\1man"),
    (r"(.{2,})s", r"\1"),
)
# In "men at arms" and "knights of the rose", it is the first word that is counted.
_HEAD = re.compile(r"(\w+)(?=[ -](?:of|at|in|on|with|from)[ -]|\s*\(|$)", re.IGNORECASE)


def singular(name: str) -> str:
    return _HEAD.sub(lambda head: _one(head[1]), name, count=1)


def _one(word: str) -> str:
    for plural, one in _ENDINGS:
        if match := re.fullmatch(plural, word, re.IGNORECASE):
            made = match.expand(one)
            return made.upper() if word.isupper() else word[0] + made[1:]
    return word
