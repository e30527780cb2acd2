import tomllib
from collections import Counter
from random import Random

import pytest
import tomli_w
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.basics.text import Translated
from skirmish_gui.rules.scenario_validity import authors_texts
from skirmish_gui.storage.scenario_file import (
    ScenarioFolder,
    built_in,
    decode_scenario,
    encode_scenario,
    load_scenario,
)
from skirmish_gui.text.summary import scenario_summary
from skirmish_gui.text.words.faults import explain_all
from tests.builders import LANTERNS, written

TEXT = 'name = "Фонари"\n' + LANTERNS


def told(text):
    with pytest.raises(Refusal) as caught:
        decode_scenario(text.encode())
    return explain_all(caught.value)


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_scenario_is_valid_in_both_languages_and_can_be_written_out(name):
    scenario = decode_scenario(resource("scenarios", f"{name}.toml").read_bytes(), name)
    assert scenario == built_in()[name] == decode_scenario(encode_scenario(scenario), name)
    ids = {"", *(step.id for step in scenario.steps if step.name)}
    assert all(isinstance(text, Translated) or text in ids for text in authors_texts(scenario))
    assert scenario.from_book == (name in ("skirmish", "capture"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it(encoding):
    data = TEXT.replace("\n", "\r\n").encode(encoding)
    assert decode_scenario(data) == decode_scenario(TEXT.encode())


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("beyond = { yard", "beyound = { yard", ["Step 2", "“beyound”", "“beyond”"]),
        ("{ centre = 0 }", "{ center = 0 }", ["Step 1 (yard)", "“within”", "“centre”"]),
        ("{ yard = 3 }", "{ lanterns = 3 }", ["Step 2", "“beyond”", "later step, number 3"]),
        ("{ yard = 9 }", "{ home = 9 }", ["Step 3", "“home” needs homes"]),
        ('"garden"', '"gardn"', ["Step 1", "“kind”", "“garden”"]),
        ('"marker"', '"markers"', ["Step 3", "“put”", "“marker”"]),
        ('by = "Raiders"', 'by = "Raider"', ["Step 6", "“by”", "“Raiders”"]),
        ('"d3+1"', '"d7"', ["Step 3", "“count”", "“d7”"]),
        ('"d3+1"', "1000000", ["Step 3", "from 1 to 20"]),
        ("yard = 3", "yard = -3", ["Step 2", "“yard”", "from 0 to 240"]),
        ("yard = 3", "yard = nan", ["Step 2", "“yard”"]),
        ('["edges"]', '["edge"]', ["Step 4", "“from”", "“edges”"]),
        ('what = "lanterns"', 'what = "lantern"', ["Scoring line 1", "“lanterns”"]),
        ("goal =", "gaol =", ["“gaol”", "“goal”"]),
        ('"Monks", ', "", ["“sides”", "two to four"]),
        ("[36, 36]", "[3, 3]", ["18"]),
        ('"in turn"', "in turn", ["not valid TOML", "line 23"]),
        ('put = "terrain"', 'put = "terrain"\nkind = "wood"', ["Step 2", "“kind” is not a key"]),
    ],
)
def test_a_mistake_is_named_with_its_step_its_key_and_the_likely_word(right, wrong, words):
    message = told(TEXT.replace(right, wrong, 1))
    assert [word for word in words if word not in message] == [], message


@pytest.mark.parametrize(
    ("steps", "limit"),
    [('{put="marker"},' * 5000, "the limit is 30"), ('{put="marker",count=20},' * 6, "is 100")],
)
def test_past_a_limit_it_is_refused(steps, limit):
    assert limit in told(f'name = "Big"\nsteps = [{steps}]')


LONG = ".".join("a" * 2000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LONG} = 1", "parts between dots"),
        (f"[{LONG}]", "parts between dots"),
        (f"[[{LONG}]]", "parts between dots"),
        (f"a = {{ {LONG} = 1 }}", "parts between dots"),
        ('"=" . ' * 2000 + "a = 1", "parts between dots"),
        (f'b = """\n"#""""\n{LONG} = 1', "parts between dots"),
        ("".join(f"[a{number}.b]\n" for number in range(10_001)), "too many keys"),
        ("a = " + "[" * 20_000, "nests too deeply"),
        ("a = " + "{a = " * 5000, "nests too deeply"),
    ],
    ids=range(9),
)
def test_what_would_take_the_parser_gigabytes_is_refused(text, cause):
    assert cause in told(text)


def test_dotted_keys_in_deep_inline_tables_are_refused():
    """How deep a value can be quoted depends on the version of Python."""
    deep = "{a.b.c.d.e.f.g.h = " * 200 + "1" + "}" * 200
    message = told(f'name = "x"\nsteps = [{{put = "zone", within = {deep}}}]')
    assert "nests too deeply" in message or "should be" in message


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_in_texts_comments_and_numbers_are_no_keys(quote):
    dots, points = "a." * 50, ", ".join(f"[{n}.5, {n * n / 99}]" for n in range(30))
    steps = f'steps = [{{put = "clear", outline = [{points}]}}]'
    assert decode_scenario(f"name = {quote}{dots}{quote} # {dots}\n{steps}".encode()).name == dots


ODDITIES = [True, "", "{0}", "home", "each", [], {}, [[]], [1, 2], 0, -1, 7, 1e-9, 1e300, "d6"]


def test_a_damaged_scenario_is_refused_or_can_be_explained():
    def holders(value):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        for key in keys:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from holders(value[key])

    rng, outcomes = Random(1), Counter()
    files = [path.read_text("utf-8") for path in sorted(resource("scenarios").glob("*.toml"))]
    for _ in range(600):
        fields = tomllib.loads(rng.choice([TEXT, *files]))
        places = list(holders(fields))
        (holder, key), (other, its_key) = rng.sample(places, 2)
        if rng.random() < 0.3:
            del holder[key]
        elif isinstance(other[its_key], dict | list) or rng.random() < 0.5:
            holder[key] = rng.choice(ODDITIES)
        else:
            holder[its_key if isinstance(holder, dict) and isinstance(its_key, str) else key] = (
                other[its_key]
            )
        try:
            scenario = decode_scenario(tomli_w.dumps(fields).encode())
        except Refusal as refusal:
            outcomes["refused"] += bool(explain_all(refusal))
        else:
            outcomes["read"] += bool(list(scenario_summary(scenario, "cm")))
    assert outcomes.total() == 600
    assert min(outcomes.values()) > 100


@pytest.fixture
def folder(tmp_path):
    return ScenarioFolder(tmp_path / "scenarios")


def test_a_saved_scenario_is_found_by_its_id_or_name_and_never_replaces_another(folder):
    scenario = replace(written(LANTERNS), name="Capture / the Well")
    ids = [folder.save(replace(scenario, turns=turns), None) for turns in (5, 6)]
    assert ids == ["capture-the-well", "capture-the-well (2)"]
    assert [folder.find(wanted).turns for wanted in (*ids, "capture / the well")] == [5, 6, 6]
    assert folder.save(replace(scenario, name="Capture"), None) != "capture"
    assert folder.find("Capture") == built_in()["capture"]


def test_saving_over_a_hand_written_file_keeps_its_text(folder, tmp_path):
    (source := tmp_path / "ours.toml").write_text("# Our notes\n" + TEXT, "utf-8")
    scenario = folder.add(source)
    assert folder.add(source) == scenario
    assert folder.save(replace(scenario, turns=4), folder.known_file(scenario)) == "ours"
    assert [each.turns for each in folder.read_all()] == [4]
    assert source.read_bytes() in [path.read_bytes() for path in folder.path.iterdir()]


def test_a_file_that_changed_meanwhile_is_not_saved_over(folder):
    scenario = folder.find(folder.save(written(LANTERNS), None))
    known = folder.known_file(scenario)
    folder.save(replace(scenario, turns=4), known)
    folder.save(replace(scenario, turns=5), known)
    assert sorted(each.turns for each in folder.read_all()) == [4, 5]


def test_a_users_file_cannot_claim_to_be_the_books(tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(encode_scenario(built_in()["capture"]))
    assert not load_scenario(path).from_book
