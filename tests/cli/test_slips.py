"""A slip at the command line loses nothing, and passes nothing off as a result."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

GRAPHS = "A_\nBw\nC]\n"


def test_a_stream_of_another_count_is_no_census(freki, tmp_path):
    shard = tmp_path / "shard.json"
    shard.write_text(freki("census", "cops", "--expect=3", "--json", stdin=GRAPHS).stdout)
    short = freki("census", "cops", "--expect=4", "--json", stdin=GRAPHS, code=2)
    assert not json.loads(short.stdout)["complete"]
    assert "there were 0" in freki("census", "cops", "--expect=3", code=2).stderr
    assert freki("census", "--merge", shard, "--expect=6", code=2).stdout == ""
    freki("pick", "cops", "--number=2", "--expect=3", stdin=GRAPHS)
    freki("pick", "cops", "--number=2", "--expect=1", stdin=GRAPHS, code=2)


@pytest.mark.parametrize(
    "command",
    [
        "cat a.g6 | $0 census cops --undecided a.g6",
        "$0 census cops --undecided a.g6 < a.g6",
        "$0 pick cops a.g6 --number 1 >> a.g6",
        "$0 pick cops --number 1 < a.g6 >> a.g6",
        "$0 graph a.g6 --to graph6 >> a.g6",
        "$0 graph a.g6 -o ./a.g6",
        "$0 graph -o a.g6 < a.g6",
        "cat a.g6 | $0 graph -o a.g6",
        "ln -s a.g6 b.td && $0 width a.g6 -o b.td",
        "ln a.g6 b.html && $0 solve cops a.g6 --show b.html",
    ],
)
def test_the_input_is_not_written_to(binary, tmp_path, command):
    (tmp_path / "a.g6").write_text(GRAPHS)
    done = subprocess.run(
        ["bash", "-c", command, binary], cwd=tmp_path, timeout=60, capture_output=True
    )
    assert (done.returncode, b"replace the input" in done.stderr) == (2, True)
    assert (tmp_path / "a.g6").read_text() == GRAPHS


def test_each_file_that_undecided_replaces_is_kept(freki, tmp_path):
    (tmp_path / "in.g6").write_text("A_\n")
    for source, text in (("-", GRAPHS), (tmp_path / "in.g6", "Bw\n")):
        (tmp_path / "a.g6").write_text(text)
        freki("census", "cops", source, "--undecided", tmp_path / "a.g6", stdin=GRAPHS[:6])
    assert [(tmp_path / f"a.g6.bak{n}").read_text() for n in ("", 2)] == [GRAPHS, "Bw\n"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "command", ["solve hunters", "tradeoff hunters", "width", "census hunters"]
)
def test_a_signal_gives_what_is_known(freki, binary, command, ending):
    hard = freki("graph", "regular:200,5", "--to=graph6").stdout
    with subprocess.Popen(
        [binary, *command.split(), "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        process.stdin.write(f"A_\n{hard}".encode())
        process.stdin.close()
        while processor_seconds(process) < 0.5:
            time.sleep(0.02)
        process.send_signal(ending)
        last = json.loads(process.stdout.read().splitlines()[-1])
        assert process.wait() == 3
    if command == "width":
        assert 0 < last["treewidth_lower"] < last["treewidth_upper"]
    elif command.startswith("census"):
        assert (last["graphs"], last["cut_off"]) == (1, True)
    else:
        assert (last["limit"], last["bounds"][0] < last["bounds"][1]) == ("interrupt", True)


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    assert fields[0] != "Z"
    return int(fields[11]) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_leaves_no_part_of_a_file(binary, tmp_path, ending):
    with subprocess.Popen(
        [binary, "graph", "-o", tmp_path / "out.g6"],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        process.stdin.write(GRAPHS.encode())
        process.stdin.flush()
        while process.poll() is None and not list(tmp_path.iterdir()):
            time.sleep(0.01)
        process.send_signal(ending)
        assert process.wait() == -ending
    assert list(tmp_path.iterdir()) == []
