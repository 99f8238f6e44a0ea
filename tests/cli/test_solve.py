import json
import subprocess

import pytest


def test_json_has_the_fields_of_version_1(freki):
    result = json.loads(freki("solve", "hunters", "-k", 1, "--json", stdin="0 1\n2 3\n1 3").stdout)
    expected = {
        "format": "freki-result",
        "version": 1,
        "game": "hunters",
        "rules": {},
        "graph": {
            "vertices": ["0", "1", "2", "3"],
            "edges": [["0", "1"], ["1", "3"], ["2", "3"]],
            "directed": False,
        },
        "number": 1,
        "bounds": [1, 1],
        "pursuers": 1,
        "capture": True,
        "rounds": 4,
        "fastest": True,
        "complete": True,
        "strategy": [["1"], ["3"], ["3"], ["1"]],
    }
    assert {key: result[key] for key in expected} == expected


def test_a_loss_is_an_answer_with_its_reason(freki):
    result = json.loads(freki("solve", "hunters", "cycle:4", "-k", 1, "--json").stdout)
    assert (result["capture"], result["rounds"], result["strategy"]) == (False, None, None)
    assert result["obstacle"] == {"kind": "cycle", "vertices": ["0", "3", "2", "1"]}


def test_a_stream_gives_a_result_a_graph_until_its_first_fault(freki):
    done = freki("solve", "hunters", "-k", 1, "--json", stdin="A_\nBw\nC\n", code=2)
    assert [json.loads(line)["capture"] for line in done.stdout.splitlines()] == [True, False]
    assert "standard input:3:" in done.stderr


def test_labels_survive_flags_json_and_verify(freki):
    edges = 'from,to\n"a, b",<c>\n<c>,"say ""d"""\n<c>,é\\\n'
    flags = ["-k", 2, "--start", "a, b,é\\", "--evader", 'say "d"', "--json"]
    text = freki("solve", "helicopter", *flags, stdin=edges).stdout
    assert json.loads(text)["rules"] == {"start": ["a, b", "é\\"], "evader": ['say "d"']}
    assert "in 2 flights" in freki("verify", stdin=text).stdout


def test_a_label_cannot_steer_the_terminal(freki):
    assert "\x1b" not in freki("solve", "hunters", "-k", 1, stdin="a \x1b[2J\n\x1b[2J b\n").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name a command"),
        ("solve chess path:3", 'there is no game "chess"'),
        ("solve hunters nothing.g6 -k 1", "nothing.g6: no such file or family"),
        ("solve hunters docs -k 1", "docs: Is a directory"),
        ("solve hunters path:3 -k -1", "-k takes a whole number"),
        ("solve hunters path:3 -k 1 --start 0", "hunters doesn't take the rule --start"),
        ("solve helicopter path:3 -k 2 --start 7", '--start: the graph has no vertex "7"'),
        ("solve helicopter path:3 -k 2 --start 0,1,2", "3 perches for a team of 2"),
        ("solve helicopter path:3 -k 2 --start 1,1", 'two pursuers start on vertex "1"'),
        ("solve helicopter path:3 -k 2 --start 1 --evader 1", 'both start on vertex "1"'),
        ("judge chess", "chess not in"),
    ],
)
def test_bad_usage_gets_one_line(freki, arguments, message):
    assert message in freki(*arguments.split(), code=2).stderr


def test_a_full_disk_is_an_error(binary):
    with open("/dev/full", "wb") as full:
        command = [binary, "solve", "hunters", "path:3", "-k", "1"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr == "freki: can't write the output: No space left on device\n"
