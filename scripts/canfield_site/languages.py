"""Reads the catalogues with Babel, for macros to speak from and for pages to download.

A language is laid together from English, the catalogues that ship, and a publisher's own.
"""

import difflib
import logging
import re
from collections.abc import Iterable, Mapping
from functools import cache, partial
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal, get_decimal_symbol

from canfield.errors import quoted
from canfield.words import Language, english
from canfield_site.errors import BuildError
from canfield_site.files import not_utf8
from canfield_site.paths import ENGINE

log = logging.getLogger(__name__)

CATALOGUES = ENGINE / "words"

Text = str | Mapping[str, str]
"""A message's words, or its plural forms."""

_COUNTS = (*range(200), 1_000_000)
"""Among these is a whole number of each plural category of any language."""

_NOT_IN_A_PAGE = ("figure.", "guide.", "study.", "join.rows")
"""How the ids begin that only the build says."""

_ANY = "*"


class Catalogues:
    """The languages of one site. `own` has .po files or folders of them, by language.

    `texts` are single messages that outrank those, each for all languages or by language.
    `added` are further messages, which the .po files may translate.
    """

    def __init__(
        self,
        own: Mapping[str, Path] | None = None,
        texts: Mapping[str, Text] | None = None,
        added: Mapping[str, str] | None = None,
    ) -> None:
        self._english = {**english().texts, **{k: _literal(t) for k, t in (added or {}).items()}}
        self._own = {
            code_of(code): _own_texts(code, path, self._english)
            for code, path in (own or {}).items()
        }
        self._texts = {
            key: {_ANY: text} if isinstance(text, str) else {code_of(c): text[c] for c in text}
            for key, text in (texts or {}).items()
        }
        named = {code for text in self._texts.values() for code in text} - {_ANY}
        self.codes = sorted({*shipped(), *self._own, *named})

    def language(self, wanted: str) -> Language:
        """What a page with this `lang` speaks. With no catalogue, English with its own numbers."""
        locale, texts = _locale(wanted), dict(self._english)
        if locale.language != "en":
            texts = {key: _by_count(text) for key, text in texts.items()} | _number_texts(locale)
        fitting = _fitting(wanted, self.codes)
        for code in fitting:
            if code != "en" and code in shipped():
                texts |= language(code).texts
        for code in fitting:
            texts |= self._own.get(code, {})
        for key, text in self._texts.items():
            chosen = next((c for c in [*fitting[::-1], _ANY, "en"] if c in text), None)
            if chosen or key not in texts:
                texts[key] = _literal(text[chosen or min(text)])
        return Language(texts, locale.plural_form, partial(_number, locale))

    def for_page(self, code: str) -> dict[str, Text]:
        """What the game in a page needs of a language."""
        texts = self.language(code).texts
        return {key: texts[key] for key in sorted(texts) if not key.startswith(_NOT_IN_A_PAGE)}


def code_of(lang: str) -> str:
    """A language's code as catalogues are named.

    >>> code_of("pt_BR"), code_of("zh-Hans")
    ('pt-br', 'zh-hans')
    """
    return lang.lower().replace("_", "-")


def shipped() -> list[str]:
    """The codes of the languages that have a folder of catalogues in the engine."""
    return sorted({file.parent.name for file in CATALOGUES.glob("*/*.po")})


@cache
def language(code: str = "en") -> Language:
    """The messages that a folder of catalogues in the engine has."""
    return read_language(code, sorted((CATALOGUES / code).glob("*.po")))


def read_language(code: str, files: Iterable[Path]) -> Language:
    """The translated messages in gettext files, with plural forms by category, as in `Intl`."""
    locale = _locale(code)
    examples = {locale.plural_form(count): count for count in reversed(_COUNTS)}
    examples.setdefault("other", 5)  # Some languages keep it for fractions.
    texts: dict[str, Text] = {}
    for file in files:
        with file.open(encoding="utf-8-sig") as content:
            catalogue = read_po(content, locale, abort_invalid=True)
        form_of = c2py(catalogue.plural_expr)
        for message in catalogue:
            if not message.id or not message.string or message.fuzzy:
                continue
            if isinstance(message.id, str):
                texts[message.id] = str(message.string)
            elif all(forms := message.string):
                texts[message.id[0]] = {kind: forms[form_of(n)] for kind, n in examples.items()}
    return Language(texts, locale.plural_form, partial(_number, locale))


def best_fit(lang: str, codes: Iterable[str]) -> str:
    """The catalogue that a page with this `lang` downloads."""
    return ["en", *_fitting(lang, codes)][-1]


def _parts(code: str) -> tuple[str, str | None, str | None]:
    """A code's language, its script (the usual one, if it names none) and its region."""
    try:
        name, region, script, *_ = parse_locale(code_of(code), "-")
    except ValueError:
        name, region, script = code_of(code).partition("-")[0], None, None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{name}_{region}") or likely.get(name)
    return name, script or (usual and parse_locale(usual)[2]), region


def _fitting(wanted: str, codes: Iterable[str]) -> list[str]:
    """The codes of the same language and script, the best last. words.js chooses likewise.

    >>> _fitting("pt-BR", ["pt-br", "pt", "pt-pt", "de"]), _fitting("zh-CN", ["zh-hans"])
    (['pt-pt', 'pt', 'pt-br'], ['zh-hans'])
    >>> _fitting("zh-TW", ["zh-hans"]), _fitting("en", ["en", "en-gb"])
    ([], ['en'])
    """
    *written, region = _parts(wanted)
    alike = {code: _parts(code)[2] for code in codes if list(_parts(code)[:2]) == written}
    ranked = sorted(alike, key=lambda code: (alike[code] == region, not alike[code]))
    near = [code for code in ranked if alike[code] in (None, region)]
    return near if near and written[0] == "en" else ranked


def _locale(code: str) -> Locale:
    name, script, region = _parts(code)
    for parts in ((name, script, region), (name, script), (name,)):
        try:
            return Locale.parse("_".join(filter(None, parts)))
        except (ValueError, UnknownLocaleError):
            continue
    return Locale("en")


def _number(locale: Locale, number: int) -> str:
    in_english = english().number(number)  # It also refuses what is not a number.
    if str(locale) == "en":
        return in_english
    return format_decimal(number, locale=locale, decimal_quantization=False)


def _literal(text: str) -> str:
    """A word joiner keeps a brace from starting a placeholder."""
    return text.replace("{", "{\u2060")


def _by_count(text: Text) -> Text:
    """English plural forms, chosen rightly under another language's categories."""
    return text if isinstance(text, str) else {"1": text["one"], "other": text["other"]}


def _number_texts(locale: Locale) -> dict[str, Text]:
    share = re.sub("[#,0]+", "{number}", locale.percent_formats[None].pattern.partition(";")[0])
    decimal = "{whole}" + get_decimal_symbol(locale) + "{fraction}"
    return {"figure.decimal": decimal, "figure.share": share}


def _own_texts(code: str, path: Path, ours: Mapping[str, Text]) -> dict[str, Text]:
    files = sorted(path.glob("*.po")) if path.is_dir() else [path]
    if not (files and path.exists()):
        raise BuildError(f"canfield setting catalogues.{code}: there is no .po file at {path}")
    texts: dict[str, Text] = {}
    for file in files:
        try:
            found = read_language(code, [file]).texts
        except UnicodeError as error:
            raise BuildError(not_utf8(file.name, error)) from None
        except (PoFileError, ValueError, IndexError) as error:
            raise BuildError(f"{file.name} is not a gettext catalogue: {error}") from None
        texts |= {
            key: text for key, text in found.items() if _is_usable(file.name, key, text, ours)
        }
    return texts


def _is_usable(file: str, key: str, text: Text, ours: Mapping[str, Text]) -> bool:
    """A message that has gone is only a warning, so that a catalogue outlasts an upgrade."""
    plain = key.partition(":")[0]  # What follows names a grammatical form.
    if plain not in ours:
        near = "".join(f" (is it {each}?)" for each in difflib.get_close_matches(key, ours, 1, 0.8))
        log.warning("%s: canfield has no message %s%s, so it is left out", file, quoted(key), near)
        return False
    given = _placeholders(ours[plain])
    for name in sorted(_placeholders(text) - given):
        offered = ", ".join(f"{{{each}}}" for each in sorted(given)) or "none"
        raise BuildError(f"{file}: {key} has no {{{name}}}: its placeholders are {offered}")
    return True


def _placeholders(text: Text) -> set[str]:
    whole = text if isinstance(text, str) else " ".join(["{count}", *text.values()])
    return set(re.findall(r"\{(\w+)(?::\w+)?\}", whole))
