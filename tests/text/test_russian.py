"""The Russian is whole, current, true to each sentence's fields, and in a player's own words."""

import ast
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pdfplumber
import pytest

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.ui.shell.commands import COMMANDS, MENUS, SUBMENUS

CATALOGUE = resource("translations", "skirmish_ru.ts")
FIELD = re.compile(r"\{\w*\}|%n|%\(\w+\)\w|%s")

# What the Russian rules, or a Russian player, would not say; and what to say instead.
BANNED = {
    r"\bотряд": "банда",
    r"\bкомандир": "Лидер",
    r"\bзадани|\bтайн(ое|ые|ых|ого|ому|ым)\b": "секретная задача",
    r"\bцел(ь|и|ью|ей|ям|ями|ях)\b(?! игры)": "ключевой объект",
    r"\bфигур(к|ок)": "боец, модель",
    r"\bразв[её]ртыван": "расстановка банд",
    r"\bобзор": "видимость, линия видимости",
    r"\bподстав(к|ок)": "база",
    r"\bз[её]р(н|ен)": "вариант",
    r"\bгряд(к|ок)": "рисовое поле",
    r"\bравн\w+ стол": "сбалансированный стол",
    r"^Весь$": "Весь стол",
    r"^Укрытия$": "Карта прострелов",
    r"\bна ход(у|ах) (\d+|\{\w+\})": "на 3-м ходу",
}
PLAYER = re.compile(r"\{(player|side|whose)\}|^\{other\}")
# A singular past tense, or a word such as "first" that agrees with whoever does the deed.
GENDERED = re.compile(
    r"\b(\w+[аеёиоуыя]л(а|ся|ась)?|\w*(нёс|вёз|мог)|\w*(нес|вез|мог)ла|перв(ым|ой)|сама?"
    r"|готова?|долж(ен|на)|соглас(ен|на)|\w+вш(ий|ая))\b",
    re.IGNORECASE,
)
# Nouns that end like a verb, and words that agree with a noun of the sentence's own.
NOT_OF_THE_PLAYER = re.compile(r"\b(стола?|угол|банда \w+|первой выбирает сторона)\b", re.I)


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


def banned_words(text):
    text = " ".join(text.split())
    return [
        f"{found[0]} → {better}"
        for pattern, better in BANNED.items()
        if (found := re.search(pattern, text, re.IGNORECASE))
    ]


def assumes_a_gender(text):
    return bool(PLAYER.search(text) and GENDERED.search(NOT_OF_THE_PLAYER.sub("", text)))


def test_the_catalogue_keeps_to_the_words_of_the_rules():
    assert [
        word for _, forms, _ in messages() for form in forms for word in banned_words(form)
    ] == []


def test_the_rules_page_the_scenarios_and_the_readme_keep_to_them_too(pytestconfig):
    paths = [
        resource("manual", "rules.ru.md"),
        *resource("scenarios").glob("*.toml"),
        pytestconfig.rootpath / "README.ru.md",
    ]
    found = {path.name: banned_words(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: words for name, words in found.items() if words} == {}


def test_no_sentence_assumes_a_players_gender():
    assert [form for _, forms, _ in messages() for form in forms if assumes_a_gender(form)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Сбор отрядов",
        "Тайное задание",
        "Пути до цели",
        "%n фигурок",
        "Зерно",
        "Весь",
        "Искать равные столы",
        "Выходит на ходу {turn}.",
        "{player} расставил {piece}",
        "{player} сдалась",
        "{thing}: унёс {player}",
        "{player} ставит первым",
    ],
)
def test_the_checks_notice_bad_wording(text):
    assert banned_words(text) or assumes_a_gender(text)


def test_no_two_entries_of_a_menu_share_a_letter():
    russian = {source: forms[0] for source, forms, _ in messages()}
    texts = {name: command.text for name, command in COMMANDS.items()} | SUBMENUS
    menus = [[texts[name] for name in names.split() if name != "-"] for names in MENUS.values()]
    for entries in (list(MENUS), *menus):
        letters = re.findall("&(.)", " ".join(russian[entry] for entry in entries).lower())
        assert len(set(letters)) == sum("&" in entry for entry in entries), entries


def test_the_readme_names_real_buttons(pytestconfig):
    readme = (pytestconfig.rootpath / "README.ru.md").read_text(encoding="utf-8")
    bold = re.findall(r"\*\*(.+?)\*\*", readme)
    known = {text.replace("&", "") for source, forms, _ in messages() for text in (source, *forms)}
    assert {name for path in bold for name in path.split(" → ")} - known == set()


def test_the_translation_is_labelled_model_made(pytestconfig):
    about = next(forms[0] for source, forms, _ in messages() if "model-made" in source)
    pages = resource("manual", "rules.ru.md"), pytestconfig.rootpath / "README.ru.md"
    for text in (about, *(page.read_text(encoding="utf-8") for page in pages)):
        assert "выполнен языковой моделью" in text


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


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere variables do not set the language")
@pytest.mark.parametrize(
    ("language", "lang", "day"),
    [("ru", "en_US.UTF-8", "3 января 2027"), ("en", "ru_RU.UTF-8", "3 January 2027")],
)
def test_months_are_in_the_language_of_the_other_words(language, lang, day):
    program = (
        "from datetime import date\n"
        "from skirmish_gui.text.words import language, lengths\n"
        "language.use_language('')\n"
        "print(lengths.day_text(date(2027, 1, 3)))"
    )
    variables = os.environ | {"LANGUAGE": language, "LC_ALL": lang, "PYTHONUTF8": "1"}
    said = subprocess.check_output([sys.executable, "-c", program], env=variables, encoding="utf-8")
    assert said.strip() == day
