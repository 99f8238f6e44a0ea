import gzip
import json

import pytest

CNF = "c a ring\np cnf 5 4\n1 -2 0\n2 3 0 -3\n4 0\n4 -1 0\n"
UAI = "MARKOV\n4\n2 3 1 2\n2\n2 0 1\n2 1 3\n\n6\n1 2 3 4 5 6\n6\n.5 1e-400 0 1 1 1\n"
BIF = """// A comment
network "two causes" { property software = "x;y"; }
variable rain { type discrete [ 2 ] { yes, no }; }
variable hose { type discrete [ 3 ] { off, a bit, >=7.5 }; /* wide
open */ }
variable wet { type discrete[2] { yes no }; }
probability ( rain ) { table 0.2, 0.8; }
probability ( hose ) { table 0.5 0.3 0.2; }
probability ( wet | rain, hose ) { (yes, off) 0.9, 0.1; default 0.5, 0.5; }
"""
HTD = "p htd 4 2\n2 3 4\n1 1 2 3\n"
SAMPLES = {
    "cnf": (CNF, 18, "1 2 3 4 5"),
    "uai": (UAI, 13, "0 1 2 3"),
    "bif": (BIF, 12, "hose rain wet"),
    "hgr": (HTD, 12, "1 2 3 4"),
}


def decompose(freki, *arguments, **keywords):
    return json.loads(freki("decompose", "--json", *arguments, **keywords).stdout)


@pytest.mark.parametrize("kind", SAMPLES)
def test_each_format_is_read_by_content_by_name_and_gzipped(freki, tmp_path, kind):
    text, total, labels = SAMPLES[kind]
    packed, tree = tmp_path / f"in.{kind}.gz", tmp_path / "out.td"
    packed.write_bytes(gzip.compress(text.replace("\n", "\r\n").encode()))
    found = decompose(freki, stdin=text)
    assert (found["total"], found["bounds"], found["complete"]) == (total, [total, total], True)
    assert sorted(found["order"]) == labels.split()
    assert decompose(freki, packed, "-o", tree) == found
    assert decompose(freki, "--format", kind, stdin=text) == found
    verdict = json.loads(freki("verify", tree, "--graph", packed, "--json").stdout)
    assert verdict == {"valid": True} | {key: found[key] for key in ("width", "largest", "total")}


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("p hs 4 2\n3 4\n1 2 3\n", 12),
        ("p cnf 2 1\n1 -1 2 0\n%\n0\n", 4),
        ("p cnf 2 9\nw 1 0.5\n1 2 0\n", 4),
        ("p cnf 0 1\n0\n", 0),
    ],
)
def test_dialects(freki, text, total):
    assert decompose(freki, stdin=text)["total"] == total


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CNF[:-7], ":5: the file ends after 3 of its 4 clauses"),
        (CNF[:-3], "doesn't end with 0"),
        (CNF + "1 0\n", "declares only 4 clauses"),
        (CNF.replace("-2", "-6"), ":3: there is no variable 6"),
        (CNF.replace("-2", "x"), "expected a literal"),
        ("p cnf 99999999999 1\n1 0\n", "vertices"),
        (UAI[:-5], "ends before an entry"),
        (UAI.replace("2 3 1", "2 0 1"), "at least 1 as a variable's number of states"),
        (UAI.replace("2 1 3", "2 1 4"), "at most 3 as a scope's variable"),
        (UAI.replace("2 1 3", "2 1 1"), "a variable twice"),
        (UAI.replace("\n6\n1", "\n5\n1"), "expected 6 as the size of a table"),
        (UAI + "7\n", "the end of the file"),
        (BIF[: BIF.rindex("probability")], '"wet" has no probability'),
        (BIF[:-3], "cut off"),
        (BIF.replace("[ 3 ]", "[ 4 ]"), ":4: expected 4 states"),
        (BIF.replace("| rain", "| snow"), '"snow" is not declared'),
        (BIF.replace("0.2, 0.8", "0.2"), "expected 2 probabilities"),
        (BIF.replace("variable hose", "variable rain"), "declared twice"),
        (HTD[:-8], "ends after 1 of its 2 hyperedges"),
        (HTD.replace("2 3 4", "1 3 4"), "has this number too"),
        (HTD.replace("2 3 4", "2 3 5"), "a vertex from 1 to 4"),
    ],
)
def test_bad_input_is_refused(freki, text, cause):
    assert cause in freki("decompose", stdin=text, code=2).stderr


def test_last_start_and_limits(freki, tmp_path):
    tree, quick = tmp_path / "grid.td", ["grid:12x12", "--threads=1"]
    found = decompose(freki, *quick, "--work=5000000", "--last=5,140", "-o", tree, code=3)
    assert (found["order"][-2:], found["limit"]) == (["5", "140"], "work")
    assert {"5", "140"} <= set(found["bags"][found["parents"].index(None)])
    assert decompose(freki, *quick, "--work=5000000", "--last=5,140", code=3) == found
    again = decompose(freki, *quick, "--work=0", "--last=5,140", "--start", tree, code=3)
    assert again["total"] <= found["total"]
    assert "for 144 vertices" in freki("decompose", "path:3", "--start", tree, code=2).stderr
    assert "no vertex" in freki("decompose", "path:3", "--last=9", code=2).stderr
    assert "--undirected" in freki("decompose", stdin="digraph { a -> b }", code=2).stderr
    freki("decompose", "path:3", "--minimize=flops", code=2)


def test_costs_are_exact_beyond_64_bits(freki):
    clause = " ".join(map(str, range(1, 101)))
    assert decompose(freki, stdin=f"p cnf 101 2\n{clause} 0\n1 101 0\n")["total"] == 2**100 + 4


def test_a_nice_decomposition_on_request(freki):
    nodes = decompose(freki, "petersen", "--nice")["nice"]
    forgotten = [node["vertex"] for node in nodes if node["kind"] == "forget"]
    assert (len(forgotten), len(set(forgotten)), nodes[-1]["parent"]) == (10, 10, None)


@pytest.mark.parametrize("command", [["decompose"], ["width", "--treewidth"], ["judge"]])
def test_no_td_is_padded(freki, tmp_path, command):
    # A clique of 4 with a tail, whose bags would fit in one of the clique's size.
    graph, tree = tmp_path / "in.gr", tmp_path / "out.td"
    graph.write_text("p tw 7 9\n1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n4 5\n5 6\n6 7\n")
    if command == ["judge"]:
        tree.write_text(freki("judge", "treewidth", graph).stdout)
    else:
        freki(*command, graph, "-o", tree)
    assert freki("verify", tree, "--graph", graph).stdout.endswith("largest 16\ntotal 28\n")


@pytest.mark.parametrize(
    ("text", "code", "shown"),
    [
        ("s td 2 3 4\nb 2 1 3 4\nb 1 1 2 3\n1 2\n", 0, "total 16"),
        ("s td 2 3 4\nb 1 1 2 3\nb 2 3 4\n1 2\n", 1, "no bag holds all of"),
        ("s td 3 3 4\nb 1 1 2 3\nb 2 3\nb 3 1 3 4\n1 2\n2 3\n", 1, "not in all between"),
        ("s td 1 3 4\nb 1 1 2 3\n", 1, "is in no bag"),
        ("s td 2 3 4\nb 1 1 2 3\nb 2 1 3 4\n", 1, "no tree"),
        ("s td 3 3 4\nb 1 1 2 3\nb 2 1 3 4\nb 3\n1 2\n2 1\n", 1, "not connected"),
        ("s td 1 3 4\nb 1 1 2 3 4\n", 1, "largest bag has 3"),
        ("s td 1 5 4\nb 1 1 2 3 4 4\n", 1, "twice"),
        ("s td 1 5 4\nb 1 1 2 3 4 5\n", 1, "the graph lacks"),
        ("s td 2 3 4\nb 1 1 2 3\n", 2, "bag 2 is missing"),
        ("s td 1 4 4\nb 1 1 2 3 4\nb 1 1\n", 2, "listed twice"),
        ("3\n0\n3\n1\n3\n", 0, "depth 3"),
        ("2\n0\n3\n1\n3\n", 1, "the depth is 2"),
        ("2\n0\n1\n1\n1\n", 1, "no way from a root"),
        ("3\n0\n3\n2\n3\n", 1, "cycle"),
        ("3\n0\n3\n1\n", 1, "3 vertices"),
        ("{}", 2, "expected a .td"),
    ],
)
def test_verify_checks_anyones_file(freki, text, code, shown):
    done = freki("verify", "--graph", "cycle:4", stdin=text, code=code)
    assert shown in done.stdout + done.stderr


def test_verify_names_the_flag_that_a_td_needs(freki):
    for name in ("a.td", "a.tree"):
        assert "--graph" in freki("verify", name, code=2).stderr
