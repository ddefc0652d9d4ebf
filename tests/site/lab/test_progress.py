from canfield_site.lab.progress import Meter
from support.commands import write_guide

PAGE = '{{ stat(simulate("hard").won) }} {{ stat(simulate("casino", deals=7).won) }}'


def test_a_build_ends_with_a_summary(cli, tmp_path, caplog):
    write_guide(tmp_path, PAGE, {"samples": {"smoke": {"baseline": 20}}})
    cli("build")
    assert "Simulated 27 deals of 2 studies in 00:" in caplog.messages[-1]
    cli("build")
    assert caplog.messages[-1] == "Simulated nothing. Reused 27 deals of 2 studies."


def test_a_log_gives_the_time_left_at_the_pace_so_far(capsys):
    meter = Meter()
    job = meter.start("key", "Games", 0)
    job.left, job.seconds = 400, 30
    meter.advance(job, 100)
    assert capsys.readouterr().err == "Games: 100 of 400 deals, about 01:30 left in this study\n"


def test_a_terminal_has_its_line_cleared_and_standard_output_is_left_alone(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    meter = Meter()
    job = meter.start("key", "Games [x]", 10)
    print("a row")
    meter.advance(job, 10)
    out, err = capsys.readouterr()
    assert out == "a row\n" and "Games [x]: 0 of 10 deals" in err and err.endswith("\x1b[2K")
