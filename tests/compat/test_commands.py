"""The released commands, flags and JSON, run in a guide that has names of its own."""

import json
import shlex
from itertools import pairwise
from pathlib import Path

import pytest
import typer
import yaml

from canfield import Game, numbered_deal, parse_line, parse_rules
from canfield_site.cli import main, make_app
from support.renamed import read_renamed

FOLDER = Path(__file__).parent / "released"
RELEASED = read_renamed(FOLDER / "commands.json")


@pytest.fixture(scope="module")
def guide(tmp_path_factory, write_guide):
    return write_guide(tmp_path_factory.mktemp("guide"), ".canfield")


@pytest.mark.parametrize("was", RELEASED["json"], ids=lambda was: was["command"][:40])
def test_json(was, guide, monkeypatch, capsys, check_shape, check_result):
    """In this process, since starting one takes longer than most of these commands."""
    monkeypatch.chdir(guide)
    monkeypatch.delenv("CANFIELD_PROFILE", raising=False)
    with pytest.raises(SystemExit) as ended:
        main([*shlex.split(was["command"]), "--json"])
    output, errors = capsys.readouterr()
    assert not ended.value.code, errors
    lines = output.splitlines()
    for now, then in zip(map(json.loads, lines), was["lines"], strict=True):
        if "figures" in then:
            check_result(now, then)
        elif "result" in then:
            check_shape(now, {**then, "result": {}})
            check_result(now["result"], then["result"])
        else:
            check_shape(now, then)
        for key in was["promised"]:
            if isinstance(then[key], dict):
                assert then[key].items() <= now[key].items(), key
            else:
                assert now[key] == pytest.approx(then[key]), key
        if "legal" in then:
            assert sorted(now["legal"]) == sorted(then["legal"])


def test_files_of_deals_and_lines(tmp_path, command):
    written = json.loads(command(tmp_path, "deal", 86, "--solvitaire"))
    assert RELEASED["solvitaire"].items() <= written.items()
    (tmp_path / "deal.json").write_text(json.dumps(RELEASED["solvitaire"]))
    (tmp_path / "deals.txt").write_text("Our deals\n#12,345 // the first\n\n86\n", "utf-16")

    def solved(file):
        lines = command(tmp_path, "solve", "--file", file, "--jobs", 1, "--json").splitlines()
        return list(map(json.loads, lines))

    assert [answer["deal"] for answer in solved("deals.txt")] == [12345, 86]
    [answer] = solved("deal.json")
    assert Game(parse_rules("classic"), numbered_deal(86), parse_line(answer["line"])).position.won
    (tmp_path / "line.txt").write_text(answer["line"])
    replayed = json.loads(command(tmp_path, "replay", 86, "--moves-file", "line.txt", "--json"))
    assert {"won": True, "home": 52, "status": "won", "legal": []}.items() <= replayed.items()


@pytest.mark.parametrize(
    "flags",
    [
        "build --profile release --site-dir x --jobs 1 --scheduler x --config-file x",
        "export x --profile quick --jobs 1 --scheduler x --config-file x",
        "serve --address 127.0.0.1:8000 --config-file x -f x",
        "simulate --scheduler x",
        "compare a b --scheduler x",
        "study aces --scheduler x",
    ],
)
def test_flags_that_are_not_run_here_are_read(flags):
    name, *arguments = flags.split()
    given = {flag: value for flag, value in pairwise(arguments) if flag.startswith("-")}
    command = typer.main.get_command(make_app()).commands[name]
    read = command.make_context(name, arguments).params
    options = {flag: option.name for option in command.params for flag in option.opts}
    assert {flag: str(read[options[flag]]) for flag in given} == given


@pytest.mark.parametrize(
    "mistake", ["build --no-such-flag --help", "replay 86 --moves QD-1 --json"]
)
def test_bad_input_exits_2(mistake, tmp_path, command):
    assert command(tmp_path, *mistake.split(), status=2) == ""


def test_new(tmp_path, command):
    command(tmp_path, "new", "mine")
    for file in ("mkdocs.yml", "docs/index.md", "requirements.txt", ".github/workflows/deploy.yml"):
        assert (tmp_path / "mine" / file).read_text(encoding="utf-8")


def test_a_site_in_another_theme_builds_and_exports(tmp_path, command):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text("# Ours\n\n{{ profile }} {{ number(3000) }}\n")
    config = {"site_name": "Ours", "theme": "readthedocs", "plugins": ["canfield"]}
    (tmp_path / "ours.yml").write_text(yaml.safe_dump(config))
    command(tmp_path, "build", "-f", "ours.yml", "--jobs", 1, CANFIELD_PROFILE="smoke")
    assert "smoke 3,000" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    command(tmp_path, "export", "plain", "-f", "ours.yml", "--profile", "release")
    assert "release 3,000" in (tmp_path / "plain/docs/index.md").read_text(encoding="utf-8")
    assert (tmp_path / "plain" / "mkdocs.yml").is_file()


def test_changes_reads_released_results(tmp_path, command):
    results = json.loads((FOLDER / "results.json").read_text())
    moved = next(each for each in results["results"] if each["name"] == "winnability-hard")
    moved["figures"]["winnable"].update(value=0.875, low=0.85, high=0.9)
    (tmp_path / "after.json").write_text(json.dumps(results))
    assert "0.875" in command(tmp_path, "changes", FOLDER / "results.json", "after.json")
