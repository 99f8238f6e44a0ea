import json
import os
import re
import signal
import subprocess
from collections import Counter

import pytest

HARD = {"hunters": "torus:30x30", "search": "regular:200,5"}


def geng(*arguments):
    return subprocess.check_output(["nauty-geng", "-q", *arguments], text=True)


def results(freki, *arguments, **options):
    return [json.loads(line) for line in freki(*arguments, "--json", **options).stdout.splitlines()]


def counts(tally):
    return {row["number"]: row["count"] for row in tally["counts"]}


@pytest.mark.parametrize(
    "question",
    [
        "hunters",
        "hunters --may-stay --evader 0,1",
        "helicopter",
        "helicopter --start 1,2 --evader 0",
        "cops",
        "cops --lazy",
        "search",
    ],
)
def test_census_and_pick_agree_with_solve(freki, question):
    question, graphs = question.split(), geng("6")
    numbers = [result["number"] for result in results(freki, "solve", *question, stdin=graphs)]
    number_of = dict(zip(graphs.split(), numbers, strict=True))
    (tally,) = results(freki, "census", *question, "--threads=3", stdin=graphs)
    assert counts(tally) == Counter(numbers)
    assert all(number_of[row["example"]] == row["number"] for row in tally["counts"])
    for text, wanted in {"3": [3], "2:3": [2, 3], "4:": range(4, 9), ":2": [0, 1, 2]}.items():
        picked = freki("pick", *question, "--number", text, "--threads=3", stdin=graphs).stdout
        assert picked.split() == [line for line, number in number_of.items() if number in wanted]


def test_by_rounds_counts_the_fewest_rounds(freki):
    graphs = geng("-c", "6")
    fastest = [
        (team, result["rounds"])
        for team in (1, 2)
        for result in results(
            freki,
            "solve",
            "cops",
            "-k",
            team,
            stdin=freki("pick", "cops", "--number", team, stdin=graphs).stdout,
        )
    ]
    (tally,) = results(freki, "census", "cops", "--by=rounds", stdin=graphs)
    assert {(row["number"], row["rounds"]): row["count"] for row in tally["counts"]} == Counter(
        fastest
    )


def test_pick_keeps_the_lines_and_their_order_through_many_batches(binary):
    lines = b">>graph6<<" + geng("-c", "8").replace("\n", "\r\n").encode()
    command = [binary, "pick", "cops", "--number=1:", "--threads=4"]
    assert subprocess.check_output(command, input=lines) == lines


def test_a_bad_line_leaves_what_came_before(freki):
    graphs = geng("-c", "7")
    done = freki("pick", "cops", "--number=1:", stdin=f"{graphs}D?\n{graphs}", code=2)
    assert (done.stdout, "input:854:" in done.stderr) == (graphs, True)
    (tally,) = results(freki, "census", "cops", stdin=f"{graphs}D?\n{graphs}", code=2)
    assert (tally["graphs"], tally["cut_off"]) == (853, True)
    dots = "graph { a -- b } graph { a } digraph { a -> b }"
    assert freki("pick", "locate", "--number=1", stdin=dots, code=2).stdout == ":An\n:@\n"


@pytest.mark.parametrize("command", [["census", "hunters"], ["pick", "search", "--number=:40"]])
def test_undecided_graphs_are_counted_and_kept(freki, tmp_path, command):
    hard, file = freki("graph", HARD[command[1]], "--to=sparse6").stdout, tmp_path / "open.s6"
    done = freki(*command, "--time-limit=0.2", "--undecided", file, stdin=f"A_\n{hard}Bw\n", code=3)
    assert file.read_text() == hard
    assert re.search(r"undecided +1", done.stdout) or done.stdout == "A_\nBw\n"


def test_undecided_graphs_never_replace_the_input(freki, tmp_path):
    file = tmp_path / "open.g6"
    file.write_text("A_\n")
    assert "replace the input" in freki("census", "cops", file, "--undecided", file, code=2).stderr
    assert file.read_text() == "A_\n"


def test_ctrl_c_ends_a_census_that_waits_for_input(binary):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([binary, "pick", "cops", "--number=1"], **pipes) as run:
        run.stdin.write(b"A_\n")
        assert run.stdout.readline() == b"A_\n"
        run.send_signal(signal.SIGINT)
        assert run.wait() == 3


def test_shards_add_up_and_bad_ones_are_refused(freki, root, tmp_path):
    def shard(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    def census(*arguments, graphs, code=0):
        return freki("census", *arguments, "--json", stdin=graphs, code=code).stdout

    texts = [census("cops", graphs=geng("-c", "7", f"{res}/3")) for res in range(3)]
    files = [shard(f"{res}.json", text) for res, text in enumerate(texts)]
    assert census("--merge", *files, graphs="") == census("cops", graphs=geng("-c", "7"))
    for text, cause in [
        ("", "cut off"),
        (texts[0][:-30], "cut off"),
        (census("cops", graphs="A_\nD?", code=2), "cut off"),
        (census("cops", "--lazy", graphs="A_"), "--lazy"),
        (census("cops", "--by=rounds", graphs="A_"), "--by rounds"),
        (census("search", graphs="A_"), "search"),
        (texts[1], "counted twice"),
        (census("--merge", *files[:2], graphs=""), "counted twice"),
    ]:
        assert cause in freki("census", "--merge", *files, shard("bad", text), code=2).stderr
    copy = shard("copy", texts[0])
    total = 2 * json.loads(texts[0])["graphs"]
    assert json.loads(census("--merge", files[0], copy, f"--expect={total}", graphs=""))["complete"]
    assert "named twice" in freki("census", "--merge", *files, files[0], code=2).stderr
    stored = json.loads(census("--merge", root / "tests/stored/census-1.jsonl", graphs=""))
    assert (stored["graphs"], stored["rules"]) == (112, {"lazy": True})


def test_a_merge_knows_which_of_gengs_shards_it_has(freki, tmp_path):
    def shard(part, arguments="-c 7"):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        file.write_text(
            freki("census", "cops", "--geng", arguments, "--shard", part, "--json").stdout
        )
        return file

    files = [shard(f"{res}/3") for res in range(3)]
    (whole,) = results(freki, "census", "--merge", *files)
    assert (counts(whole), whole["complete"]) == ({1: 403, 2: 450}, True)
    assert "missing: 1" in freki("census", "--merge", files[0], files[2], code=2).stderr
    again = shard("2/3", "-cq  7")
    assert "2/3" in freki("census", "--merge", *files, again, code=2).stderr
    assert "split into 4" in freki("census", "--merge", *files, shard("3/4"), code=2).stderr
    assert freki("pick", "cops", "--number=2", "--geng=-c 4").stdout == "C]\n"


@pytest.mark.parametrize("ending", ["kill -9 $$", "exit 0", "echo '>Z 2 graphs generated' >&2"])
def test_a_generator_that_dies_gives_no_complete_census(freki, tmp_path, monkeypatch, ending):
    (tmp_path / "nauty-geng").write_text(f"#!/bin/sh\necho A_\n{ending}\n")
    (tmp_path / "nauty-geng").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    (tally,) = results(freki, "census", "cops", "--geng=2", code=2)
    assert (tally["graphs"], tally["cut_off"], tally["complete"]) == (1, True, False)


def test_the_docs_recipe_for_parallel_resumes_after_a_killed_shard(binary, root, tmp_path):
    page = (root / "docs/census.md").read_text(encoding="utf-8")
    recipe = re.search(r"```sh\n(job=.*?)```", page, re.DOTALL)[1].replace("-c 10", "-c 7")
    # The third shard's generator is killed in mid-run, the first time only.
    generator = tmp_path / "nauty-geng"
    generator.write_text(
        '#!/bin/sh\necho "$*" >> calls\n'
        'case "$*" in *" 2/"*) mkdir killed 2>/dev/null && { echo "F??Fw"; kill -9 $$; };; esac\n'
        'PATH=${PATH#*:} exec nauty-geng "$@"\n'
    )
    generator.chmod(0o755)
    path = f"{tmp_path}:{binary.parent}:{os.environ['PATH']}"

    def follow():
        environment = os.environ | {"PATH": path, "HOME": str(tmp_path)}
        return subprocess.run(
            ["bash", "-c", recipe], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    assert follow().returncode != 0
    first_calls = len((tmp_path / "calls").read_text().splitlines())
    assert re.search(r"853 graphs.*403.*450", follow().stdout, re.DOTALL)
    assert len((tmp_path / "calls").read_text().splitlines()) == first_calls + 1
    recipe = recipe.replace("-c 7", "-c 6")
    assert "112 graphs" in follow().stdout


def test_the_docs_recipe_for_slurm_keeps_each_questions_shards_apart(binary, root, tmp_path):
    page = (root / "docs/census.md").read_text(encoding="utf-8")
    recipe = re.search(r"```sh\n(#!/bin/bash.*?)```", page, re.DOTALL)[1].replace("/256", "/1")
    settings = {"PATH": f"{binary.parent}:{os.environ['PATH']}", "SLURM_ARRAY_TASK_ID": "0"}
    for size in ("-c 5", "-c 6", "-c 5"):
        command = ["bash", "-c", recipe.replace("-c 12", size)]
        subprocess.run(command, cwd=tmp_path, env=os.environ | settings, check=True)
    shards = [json.loads(file.read_text()) for file in tmp_path.glob("*/0.json")]
    assert sorted(shard["graphs"] for shard in shards) == [21, 112]
