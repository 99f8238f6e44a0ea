import subprocess

import pytest

MONKEY = "2 1\n0 1\n\n3 3\n0 1\n1 2\n2 0\n\n4 3\n0 1\n2 3\n1 3\n\n0 0\n"
MONKEY_ANSWER = "2: 0 0\nImpossible\n4: 1 3 3 1\n"


@pytest.mark.parametrize(
    "text",
    [
        MONKEY,
        MONKEY.replace("\n\n", "\n"),
        MONKEY.replace("\n", "\n\n"),
        MONKEY.replace("\n", "\r\n"),
        MONKEY.replace("\n", " "),
        MONKEY.removesuffix("\n\n0 0\n"),
        "\ufeff" + MONKEY,
        MONKEY + "what follows the end is not read",
    ],
)
def test_monkey_sample_however_it_is_spaced(freki, text):
    assert freki("judge", "monkey", stdin=text).stdout == MONKEY_ANSWER


def test_monkey_on_a_single_tree(freki):
    assert freki("judge", "monkey", stdin="1 0\n").stdout == "1: 0\n"


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("3 2\n0 1\n1 3\n", "5: vertex 3 is out of range: they run from 0 to 2"),
        ("3 2\n0 1\n", "4: the case ends after 1 of its 2 edges"),
        ("3 2\n0 1\n\n0 0\n", "6: the case ends after 1 of its 2 edges"),
        ("3", "3: the input ends before the number of edges"),
        ("3 2\n0 1\n1 x\n", '5: expected a whole number from 0 up, found "x"'),
        ("2 1\n1 1\n", "4: vertex 1 is joined to itself"),
        ("3 1\n0 1\n", "3: this forest is not connected"),
        ("4000000000 1\n", "3: too many vertices"),
    ],
)
def test_monkey_keeps_earlier_answers_and_names_the_fault(freki, tmp_path, case, message):
    (tmp_path / "in.txt").write_text("2 1\n0 1\n" + case)
    done = freki("judge", "monkey", "in.txt", code=2, cwd=tmp_path)
    assert done.stdout == "2: 0 0\n"
    assert done.stderr.startswith(f"freki: in.txt:{message}")


def test_monkey_answers_a_case_before_the_next_arrives(binary):
    command = [binary, "judge", "monkey"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as judge:
        judge.stdin.write(b"2 1\n0 1\n")
        judge.stdin.flush()
        assert judge.stdout.readline() == b"2: 0 0\n"


def test_ratatoskr_past_the_contests_limit(freki):
    path = "".join(f"{node} {node + 1}\r\n" for node in range(1, 1001))
    assert freki("judge", "ratatoskr", stdin=f"1001\n900\n1\n2\n{path}").stdout == "501\n"
    assert freki("judge", "ratatoskr", stdin=f"1001\n900\n1\n800\n{path}").stdout == "201\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: the input ends before the number of nodes"),
        ("4\n1\n2\n1\n", "4: Munin's node is 1, which is taken"),
        ("4\n5\n", "2: vertex 5 is out of range: they run from 1 to 4"),
        ("4\n1\n2\n3\n1 2\n2 3\n1 3\n", "7: the graph is no tree: 1 and 3 are connected already"),
        ("4\n1\n2\n3\n1 2\n2 3\n", "6: the case ends after 2 of its 3 edges"),
        ("3\n1\n2\n3\n1 2\n2 3\n1 3\n", "7: the input goes on, but a tree of 3 nodes has only 2"),
    ],
)
def test_ratatoskr_names_the_fault(freki, text, message):
    done = freki("judge", "ratatoskr", stdin=text, code=2)
    assert done.stdout == ""
    assert done.stderr.startswith(f"freki: standard input:{message}")
