"""The Russian catalogue is whole, current, and true to each sentence's fields."""

import ast
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pdfplumber
import pytest

from skirmish_gui.model.resources import resource

CATALOGUE = resource("translations", "skirmish_ru.ts")
FIELD = re.compile(r"\{\w*\}|%n|%\(\w+\)\w|%s")


def messages():
    for message in ElementTree.parse(CATALOGUE).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        yield message.findtext("source"), forms, translation.get("type")


def test_every_marked_string_is_in_the_catalogue(pytestconfig):
    """By Python's own parser, since Qt Linguist skips calls inside f-strings."""
    marked = {
        node.args[0].value
        for path in (pytestconfig.rootpath / "skirmish_gui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "translatable")
        and isinstance(node.args[0], ast.Constant)
    }
    assert marked == {source for source, _, _ in messages()}


def test_every_string_is_translated_with_its_fields_and_three_plurals():
    faulty = [
        source
        for source, forms, state in messages()
        if state
        or len(forms) != (3 if "%n" in source else 1)
        or any(not form or set(FIELD.findall(form)) != set(FIELD.findall(source)) for form in forms)
    ]
    assert faulty == []


def test_the_compiled_catalogue_is_current(pytestconfig, tmp_path):
    copy = shutil.copy(CATALOGUE, tmp_path)
    script = pytestconfig.rootpath / "packaging" / "translations.py"
    subprocess.run([sys.executable, script, copy], check=True)
    assert (tmp_path / "skirmish_ru.qm").read_bytes() == CATALOGUE.with_suffix(".qm").read_bytes()


@pytest.fixture
def skirmish(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")

    def run(*arguments):
        command = [sys.executable, "-m", "skirmish_gui", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr

    return run


def test_the_command_line_and_the_sheet_speak_russian(skirmish, tmp_path):
    assert "записаны 2 партии" in skirmish(
        "generate", "--lang", "ru", "-o", ".", "--count", "2", "--seed", "1"
    )
    game = "skirmish-000001.skirmish"
    assert re.search(r"\d,\d × \d", skirmish("--lang", "ru", "describe", game))
    assert "ошибка: не хватает" in skirmish("check", "--lang", "ru")
    assert skirmish("describe", game, "--json", "--lang", "ru") == skirmish(
        "describe", game, "--json"
    )
    skirmish("export", game, "-o", "sheet.pdf", "--lang", "ru", "--templates")
    with pdfplumber.open(tmp_path / "sheet.pdf") as sheet:
        text = " ".join(page.extract_text() for page in sheet.pages)
    assert "Масштаб" in text
    assert re.findall("[A-Za-z]{3,}", text) == []


@pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere the language is not set by variables"
)
def test_the_default_language_is_the_systems(skirmish, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "Такого файла" in skirmish("check", "none.skirmish")
    assert "no such file" in skirmish("check", "none.skirmish", "--lang", "en")
