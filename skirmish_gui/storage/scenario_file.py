"""Scenarios as TOML files: the built-in ones, and the user's own in their folder."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.basics.text import in_language
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import require_table_sides
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.scenario_validity import ScenarioFault, require_valid, size_faults
from skirmish_gui.storage.files import (
    FileFault,
    KnownFile,
    digest,
    naming_file,
    read_bytes,
    unused_path,
    write_bytes,
)
from skirmish_gui.storage.typed_values import convert, unknown_key
from skirmish_gui.storage.validation import LayoutFault

SCENARIO_SUFFIX = ".toml"
_MAX_BYTES = 2_000_000
_FILE_NAME_LENGTH = 50
_MAX_KEY_PARTS = 8
_MAX_KEYS = 10_000
# A closing quote is optional, so that no search starts again inside an unclosed text.
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^"\\]|"(?!""))*+"{0,5}|"(?:\\.|[^"\\\n])*+"?'
    r"|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[^.,=\n]*+){{{_MAX_KEY_PARTS}}}")
_KEY_OR_TABLE = re.compile(r"=|^[ \t]*+\[[^,\n]*\]", re.MULTILINE)


class ScenarioFileFault(Cause):
    NOT_TOML = translatable("The file is not valid TOML: {detail}.")
    LONG_KEY = translatable("A key has too many parts between dots: the limit is {most}.")
    TOO_MANY_KEYS = translatable("The file has too many keys and tables: the limit is {most}.")
    NO_SUCH_SCENARIO = translatable(
        "There is no scenario or file “{found}”. The scenarios are: {known}."
    )


def _require_few_keys(text: str) -> None:
    """The parser's memory grows as the square of a key's parts, and by a kilobyte a table."""
    bare = _TEXT_OR_COMMENT.sub("", text)
    if _LONG_KEY.search(bare):
        raise Refusal(Fault(ScenarioFileFault.LONG_KEY, most=_MAX_KEY_PARTS))
    if len(_KEY_OR_TABLE.findall(bare)) > _MAX_KEYS:
        raise Refusal(Fault(ScenarioFileFault.TOO_MANY_KEYS, most=_MAX_KEYS))


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > _MAX_BYTES:
        raise Refusal(Fault(FileFault.TOO_LARGE, megabytes=_MAX_BYTES // 1_000_000))
    try:
        text = data.decode(json.detect_encoding(data))
        _require_few_keys(text)
        return tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise Refusal(Fault(LayoutFault.NOT_UTF8)) from error
    except tomllib.TOMLDecodeError as error:
        raise Refusal(Fault(ScenarioFileFault.NOT_TOML, detail=str(error)[:200])) from error
    except (RecursionError, ValueError) as error:
        raise Refusal(Fault(LayoutFault.ABSURD)) from error


@cache
def _scenario_type() -> msgspec.inspect.Type:
    return msgspec.inspect.type_info(Scenario)


def decode_scenario(data: bytes, scenario_id: str = "") -> Scenario:
    """Raises Refusal with the step, the key and the likely word."""
    fields = _parse(data)
    counts = {key: len(value) for key, value in fields.items() if isinstance(value, list)}
    if fault := next(size_faults(counts), None) or unknown_key(fields, _scenario_type()):
        raise Refusal(fault)
    try:
        scenario = replace(convert(fields, Scenario), id=scenario_id)
    except RecursionError as error:  # dotted keys nest deeper than the parser itself goes
        raise Refusal(Fault(LayoutFault.ABSURD)) from error
    require_table_sides(*scenario.table)
    for number, line in enumerate(fields.get("scoring", ()), start=1):
        if not {"points", "then"} & line.keys():  # a line that does nothing is a slip
            missing = Fault(ScenarioFault.NEEDS, key="points")
            raise Refusal(Fault(ScenarioFault.IN_AWARD, number=number, fault=missing))
    require_valid(scenario)
    return scenario


def _plain_numbers(value: Any) -> Any:
    """6 rather than 6.0, as a person would write it."""
    match value:
        case dict():
            kept = ((key, each) for key, each in value.items() if (key, each) != ("radius", 0))
            return {key: _plain_numbers(each) for key, each in kept}
        case list() | tuple():
            return list(map(_plain_numbers, value))
        case float():
            return int(value) if value.is_integer() else round(value, 8)
    return value


def encode_scenario(scenario: Scenario) -> bytes:
    fields = msgspec.to_builtins(
        replace(scenario, id="", rules=tuple(filter(None, scenario.rules)))
    )
    for line in fields.get("scoring", ()):
        line.setdefault("points", 0)
    return tomli_w.dumps(_plain_numbers(fields)).encode()


def load_scenario(path: Path) -> Scenario:
    """A scenario from anywhere but the program itself, which therefore is not the book's."""
    data = read_bytes(path)
    with naming_file(path):
        return replace(decode_scenario(data, path.stem), from_book=False)


@cache
def built_in() -> dict[str, Scenario]:
    """In their order. The tests check them, so that starting the program need not."""
    files = resource("scenarios").glob(f"*{SCENARIO_SUFFIX}")
    read = (
        replace(msgspec.toml.decode(path.read_bytes(), type=Scenario), id=path.stem)
        for path in files
    )
    return {each.id: each for each in sorted(read, key=lambda each: (each.order, each.id))}


def default_scenario() -> Scenario:
    return next(iter(built_in().values()))


def _old_copy_of(path: Path) -> Path:
    old = path.with_suffix(".old")
    return unused_path(old) if old.exists() else old


class ScenarioFolder:
    """The user's own scenarios, each known by its file's name."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def _files(self) -> dict[str, Path]:
        """One with a built-in scenario's name is known with its suffix."""
        files = sorted(self.path.glob("*.[tT][oO][mM][lL]"))
        return {path.name if path.stem.lower() in built_in() else path.stem: path for path in files}

    def read_all(self) -> Iterator[Scenario | Refusal]:
        for scenario_id, path in self._files().items():
            try:
                yield replace(load_scenario(path), id=scenario_id)
            except Refusal as refusal:
                yield refusal

    def known_file(self, scenario: Scenario) -> KnownFile | None:
        """Its file in the folder, if that holds just this scenario."""
        with suppress(Refusal):
            if path := self._files().get(scenario.id):
                data = read_bytes(path)
                if replace(decode_scenario(data, scenario.id), from_book=False) == scenario:
                    return KnownFile(path, digest(data))
        return None

    def find(self, wanted: str) -> Scenario:
        """By its id, by its name, or as the path of a file."""
        if scenario := built_in().get(wanted.lower()):
            return scenario
        if Path(wanted).is_file():
            return load_scenario(Path(wanted))
        for scenario_id, path in self._files().items():
            if scenario_id.lower() == wanted.lower():
                return replace(load_scenario(path), id=scenario_id)
        readable = (each for each in self.read_all() if isinstance(each, Scenario))
        for scenario in (*built_in().values(), *readable):
            if in_language(scenario.name).lower() == wanted.lower():
                return scenario
        known = ", ".join([*built_in(), *self._files()])
        raise Refusal(Fault(ScenarioFileFault.NO_SUCH_SCENARIO, found=wanted[:200], known=known))

    @staticmethod
    def file_name(name: str) -> str:
        stem = re.sub(r"\W+", "-", name.lower())[:_FILE_NAME_LENGTH].strip("-") or "scenario"
        return stem + SCENARIO_SUFFIX

    def _write_new(self, name: str, data: bytes) -> str:
        with naming_file(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        path = self.path / self.file_name(name)
        path = unused_path(path) if path.exists() or path.stem in built_in() else path
        write_bytes(path, data)
        return path.stem

    def set_aside(self, path: Path) -> None:
        """Under a name that is no scenario's, so that nothing is lost for good."""
        with naming_file(path):
            path.rename(_old_copy_of(path))

    def save(self, scenario: Scenario, over: KnownFile | None) -> str:
        """Returns its id. A file that was changed meanwhile is left alone, and a new one made."""
        data = encode_scenario(scenario)
        if over is None or over.has_changed() or not over.path.exists():
            return self._write_new(in_language(scenario.name), data)
        if encode_scenario(decode_scenario(old := read_bytes(over.path))) != old:
            write_bytes(_old_copy_of(over.path), old)  # it may have comments
        write_bytes(over.path, data)
        return scenario.id

    def add(self, source: Path) -> Scenario:
        """Copy a file in, unless the folder has the same scenario already."""
        scenario = load_scenario(source)
        for each in self.read_all():
            if isinstance(each, Scenario) and replace(each, id=scenario.id) == scenario:
                return each
        return replace(scenario, id=self._write_new(source.stem, read_bytes(source)))
