"""--csv, width, and the choices of pick."""

import csv
import io
import json
import re
import subprocess

import networkx as nx
import pytest


def rows_of(done):
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_solve_gives_a_row_for_each_graph(freki):
    rows = rows_of(freki("solve", "cops", "-k1", "--csv", stdin="Bg\nC]\n"))
    found = [(row["graph"], row["edges"], row["capture"], row["rounds"]) for row in rows]
    assert found == [("Bg", "2", "true", "1"), ("C]", "4", "false", "")]
    rows = rows_of(freki("solve", "cops", "petersen:5..6,2", "--csv"))
    assert [(row["graph"], row["number"]) for row in rows] == [
        ("petersen:5,2", "3"),
        ("petersen:6,2", "2"),
    ]


def test_the_rounds_of_a_table_are_the_fewest_or_empty(freki):
    (some,) = rows_of(freki("solve", "hunters", "grid:4x4", "--csv"))
    assert (some["number"], some["rounds"], some["fastest"]) == ("3", "", "false")
    assert rows_of(freki("solve", "hunters", "grid:4x4", "-k3", "--csv"))[0]["rounds"] == "12"


def test_a_tree_file_has_only_the_depth_and_the_parents(freki, tmp_path):
    freki("width", "petersen", "-o", tmp_path / "out.tree")
    depth, *parents = map(int, (tmp_path / "out.tree").read_text().splitlines())
    forest = nx.DiGraph((up - 1, down) for down, up in enumerate(parents) if up)
    assert depth == nx.dag_longest_path_length(forest) + 1 == 6
    assert all(
        nx.has_path(forest, a, b) or nx.has_path(forest, b, a) for a, b in nx.petersen_graph().edges
    )


def test_width_proves_what_it_says(freki):
    text = freki("width", "petersen", "--prove", "--json").stdout
    said = freki("verify", "--strict", stdin=text).stdout
    assert re.findall(r"So the (\w+) is (\d)", said) == [
        ("treewidth", "4"),
        ("pathwidth", "5"),
        ("treedepth", "6"),
    ]
    assert (
        "treewidth is not 3"
        in freki("verify", stdin=text.replace('width":4', 'width":3'), code=1).stdout
    )
    moved = text.splitlines()[0].replace('"treewidth"', '"pathwidth"')
    assert "backs its pathwidth" in freki("verify", "--strict", stdin=moved, code=1).stdout


def test_an_open_number_has_only_its_bounds(freki):
    (row,) = rows_of(freki("solve", "hunters", "torus:30x30", "--time-limit=0", "--csv", code=3))
    assert (row["number"], row["complete"]) == ("", "false")
    assert int(row["lower"]) < int(row["upper"])


def test_tradeoff_and_census_give_tables(freki):
    rows = rows_of(freki("tradeoff", "hunters", "path:7", "--max-k=3", "--csv"))
    assert [row["rounds"] for row in rows] == ["10", "4", "2"]
    rows = rows_of(freki("census", "cops", "--csv", stdin="Bg\nBw\nC]\n"))
    assert [(row["number"], row["count"]) for row in rows] == [("1", "2"), ("2", "1")]


def test_labels_stay_text_in_a_spreadsheet(freki, tmp_path):
    table = freki("graph", "--to=csv", stdin="source,target\n=1+1,@x\n@x,+y\n").stdout
    assert [
        cell for row in csv.reader(io.StringIO(table)) for cell in row if cell[0] in "=@+"
    ] == []
    result = json.loads(freki("solve", "cops", "--json", stdin=table).stdout)
    assert result["graph"]["vertices"] == ["=1+1", "@x", "+y"]
    (tmp_path / "=2+2").write_text("1 2\n")
    assert rows_of(freki("solve", "cops", "=2+2", "--csv", cwd=tmp_path))[0]["graph"] == "'=2+2"


def test_width_gives_all_three_by_name(freki):
    assert freki("width", "full-tree:3,2").stdout.endswith(
        "treewidth 1\npathwidth 2\ntreedepth 3\n"
    )
    found = json.loads(freki("width", "petersen", "--json").stdout)
    assert [found[name] for name in ("treewidth", "pathwidth", "treedepth")] == [4, 5, 6]
    rows = rows_of(freki("width", "path:3..4", "--treedepth", "--csv"))
    assert [row["treedepth"] for row in rows] == ["2", "3"]
    assert "treewidth from" in freki("width", "regular:200,5", "--time-limit=0", code=3).stdout


@pytest.mark.parametrize(("flag", "width"), [("--treewidth", 4), ("--pathwidth", 5)])
def test_width_writes_a_decomposition(freki, tmp_path, flag, width):
    freki("width", "petersen", flag, "-o", tmp_path / "out.td")
    freki("width", "petersen", flag, "-o", tmp_path / "out.tree", code=2)
    lines = [line.split() for line in (tmp_path / "out.td").read_text().splitlines()]
    bags = {line[1]: {int(each) - 1 for each in line[2:]} for line in lines if line[0] == "b"}
    tree = nx.Graph(tuple(line) for line in lines if line[0].isdigit())
    assert nx.is_tree(tree)
    assert max(map(len, bags.values())) == width + 1
    assert flag == "--treewidth" or max(each for _, each in tree.degree) == 2
    for ends in map(set, nx.petersen_graph().edges):
        assert any(ends <= bag for bag in bags.values())
    for vertex in range(10):
        assert nx.is_connected(tree.subgraph(name for name in bags if vertex in bags[name]))


def geng(*arguments):
    return subprocess.check_output(["nauty-geng", "-q", *arguments], text=True)


def answers(freki, game, lines, *flags):
    done = freki("solve", game, "--json", *flags, stdin="".join(f"{line}\n" for line in lines))
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_pick_by_rounds_agrees_with_solve(freki):
    lines = geng("-c", "6").split()
    one, two = (answers(freki, "cops", lines, f"-k{team}") for team in (1, 2))
    rounds = [(a if a["capture"] else b)["rounds"] for a, b in zip(one, two, strict=True)]
    wanted = [line for line, each in zip(lines, rounds, strict=True) if each >= 2]
    assert 0 < len(wanted) < len(lines)
    assert freki("pick", "cops", "--rounds=2..", stdin="\n".join(lines)).stdout.split() == wanted


@pytest.mark.parametrize("game", ["hunters", "helicopter", "cops"])
def test_critical_graphs_agree_with_solving_each_without_each_edge(freki, game):
    lines = geng("5").split()
    graphs = [nx.from_graph6_bytes(line.encode()) for line in lines]
    numbers = [result["number"] for result in answers(freki, game, lines)]

    def number_without(graph, edge):
        rest = nx.restricted_view(graph, [], [edge])
        return next(
            n for each, n in zip(graphs, numbers, strict=True) if nx.is_isomorphic(each, rest)
        )

    wanted = [
        line
        for line, graph, number in zip(lines, graphs, numbers, strict=True)
        if all(number_without(graph, edge) < number for edge in graph.edges)
    ]
    assert freki("pick", game, "--critical", stdin="\n".join(lines)).stdout.split() == wanted
