"""Files as other programs and people write them: the right graph, or the cause and the flag."""

import bz2
import gzip
import itertools
import json
import lzma
import subprocess

import networkx as nx
import pandas as pd
import pytest
import scipy


def graphs_of(freki, *arguments, **options):
    """Each as its set of labels and its set of edges."""
    done = freki("solve", "hunters", "-k0", "--json", *arguments, **options)
    return [
        shape(graph["vertices"], graph["edges"])
        for graph in (json.loads(line)["graph"] for line in done.stdout.splitlines())
    ]


def shape(vertices, edges):
    return {str(vertex) for vertex in vertices}, {frozenset(map(str, edge)) for edge in edges}


def drawn(text):
    """From "a-b|b-c|d"."""
    parts = [part.split("-") for part in text.split("|")]
    return shape(itertools.chain(*parts), [part for part in parts if len(part) == 2])


YED = """<graphml xmlns:y="y"><key for="node" id="d" yfiles.type="nodegraphics"/>
<graph edgedefault="undirected"><node id="n0" yfiles.foldertype="group">
<data key="d"><y:GroupNode><y:NodeLabel>Box</y:NodeLabel></y:GroupNode></data><graph id="n0:">
<node id="n0::n0">
<data key="d"><y:ShapeNode><y:NodeLabel>Oak</y:NodeLabel></y:ShapeNode></data></node>
</graph></node>
<node id="n1"><data key="d"><y:ShapeNode><y:NodeLabel>Elm</y:NodeLabel></y:ShapeNode></data></node>
<edge source="n0::n0" target="n1"/></graph></graphml>"""
GEPHI = """<graphml><key attr.name="label" for="node" id="label"/><graph edgedefault="undirected">
<node id="7"><data key="label">Oak</data></node><node id="8"><data key="label">Elm</data></node>
<edge source="7" target="8"/></graph></graphml>"""

READ = {
    "konect": ("% bip unweighted\n% 3 2 2\n1 1\n1 2\n2 2\n", "L1-R1|L1-R2|L2-R2"),
    "metis": ("4 4\n2 3\n1 3\n1 2 4\n3\n", "1-2|1-3|2-3|3-4"),
    "metis with weights": ("3 1 11\n8 2 9\n8 1 9\n8\n", "1-2|3"),
    "tgf": ("1 Big oak\n2 Elm\n3 Ash\n#\n1 2 near\n", "Big oak-Elm|Ash"),
    "sizes": ("%\n6 6 2\n1 2\n2 3\n", "1-2|2-3|4|5|6"),
    "road": ("p sp 3 2\na 1 2 40\na 2 1 40\n", "1-2|3"),
    "dgf": ("x low 1.0\np edge 3 2\ne 0 1\ne 1 2\n", "0-1|1-2"),
    "colons": ("1: 2 3\n2: 1\n3: 1\n4:\n", "1-2|1-3|4"),
    "colons and commas": ("A: B, C\nB: A, C\nC: A, B\n", "A-B|A-C|B-C"),
    "gml": ('graph [ node [ id 1 label "a &amp; b" ] node [ id 2 ] ]', "a & b|2"),
    "pajek": ('*Vertices 3\n1 "Big oak"\n*Edgeslist\n1 2 3\n', "Big oak-2|Big oak-3"),
    "d3": ('{"nodes":[{"name":"a"},{"name":"b"}],"links":[{"source":0,"target":1}]}', "a-b"),
    "yed": (YED, "Oak-Elm"),
    "gephi": (GEPHI, "Oak-Elm"),
    "semicolons in cells": ("source,target\na;b;c,d\nd,e;f;g\n", "a;b;c-d|d-e;f;g"),
    "spaces in cells": ("source,target\nNew York,Los Angeles\n", "New York-Los Angeles"),
    "marks first": ("source,target\n#a,b\n%c,b\n//d,b\n", "#a-b|%c-b|//d-b"),
    "square under a header": ("source,target\n0,0\n0,1\n", "0-0|0-1"),
    "connectors between tabs": ("1\t--\t2\n2\t--\t3\n", "1-2|2-3"),
    "remark after neighbours": ("1: 2 3 # hub\n2: 1\n3: 1\n", "1-2|1-3"),
    "weights beside row numbers": ("0,0,2,0\n1,2,0,3\n2,0,3,0\n", "0-1|1-2"),
    "star of networkx": ("#x.py\n# GMT Sun\n# \n0 1 2 3\n1\n2\n3\n", "0-1|0-2|0-3"),
    "one edge to 0": ("5 0", "5-0"),
    "a blank label": ('# source target\nx y\ny " "\n', "x-y|y- "),
    "mark inside": ("source,target\nRoom # 1,Room # 2\n", "Room # 1-Room # 2"),
    "quoted line break": ('source,target\n"a\nb",c\n', "a\nb-c"),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("kind", READ)
def test_the_content_tells_the_format(freki, kind, line_end):
    text, graph = READ[kind]
    assert graphs_of(freki, stdin=text.replace("\n", line_end)) == [drawn(graph)]


SETTLED = {
    "count line": ("4 2\n1 2\n2 3\n", {"--header": "1-2|2-3|4", "--no-header": "4-2|1-2|2-3"}),
    "ragged": ("a;b;c\nb;d\n", {"--format adjacency": "a-b|a-c|b-d"}),
    "ragged numbers": ("1 2 3\n2 3\n3\n", {"--format adjacency": "1-2|1-3|2-3"}),
    "triangle": (
        "1 2 3\n2 1 3\n3 1 2\n",
        {"--format adjacency": "1-2|1-3|2-3", "--columns 1,2": "1-2|1-3"},
    ),
    "node1 as a label": ("node0 node1\nnode1 node2\n", {"--no-header": "node0-node1|node1-node2"}),
    "node1 first": ("Node1 Node2\nNode2 x\n", {"--no-header": "Node1-Node2|Node2-x"}),
    "counts above words": ("3 2\na b\nb c\n", {"--no-header": "3-2|a-b|b-c"}),
    "counts of both ways": ("3 1\n1 2\n2 1\n", {"--header": "1-2|3"}),
    "metis of a ring": ("4 4\n2 4\n1 3\n2 4\n1 3\n", {"--format metis": "1-2|2-3|3-4|4-1"}),
    "two edges of pandas": (",0,1\n0,1,2\n1,2,3\n", {"--format edges": "1-2|2-3"}),
    "tight colons": ("A:B,C\nB:A,C\nC:A,B\n", {"--exact-labels": "A:B-C|B:A-C|C:A-B"}),
    "edges as columns": ("0 0 1 2 3\n1 4 2 3 4\n", {"--columns A,B": "0-0|1-4"}),
    "pandas' header": ("0,1\n2,0\n2,3\n", {"--header": "2-0|2-3", "--no-header": "0-1|2-0|2-3"}),
    "row numbers": ("0,4,5\n1,5,6\n", {"--columns 2,3": "4-5|5-6", "--columns 1,2": "0-4|1-5"}),
    "dimacs without its p line": ("e 1 2\ne 2 3\n", {"--columns 2,3": "1-2|2-3"}),
    "melted matrix": (
        "From,To,Weight\na,b,1\na,c,0\n",
        {"--skip-missing": "a-b|c", "--keep-missing": "a-b|a-c"},
    ),
    "no partner in R": (
        '"from","to"\n"a","b"\n"c",NA\n',
        {"--skip-missing": "a-b|c", "--keep-missing": "a-b|c-NA"},
    ),
    "distances": (
        "0,4,Inf\n4,0,4\nInf,4,0\n",
        {"--skip-missing": "0-1|1-2", "--keep-missing": "0-1|1-2|0-2"},
    ),
    "quoted spaces": ('source,target\n" s ",t\ns,t\n', {"--exact-labels": " s -t|s-t"}),
    "letter case": (
        "from,to\nHall,Den\nden,Loft\n",
        {"--merge-labels": "Hall-Den|Den-Loft", "--exact-labels": "Hall-Den|den-Loft"},
    ),
    "unicode form": (
        "from,to\ncaf\u00e9,x\ncafe\u0301,y\n",
        {"--merge-labels": "caf\u00e9-x|caf\u00e9-y", "--exact-labels": "caf\u00e9-x|cafe\u0301-y"},
    ),
    "numbered from 0": ("p td 3 1\n0 1\n", {"--from-zero": "0-1|2"}),
    "colons of networkx": ("#x\n# GMT Sun\n1:2:3\n2\n3\n", {"--separator ':'": "1-2|1-3"}),
    "lists of arcs": ("1: 2 3\n2: 1\n", {"--undirected": "1-2|1-3", "--directed": "1-2|1-3"}),
    "mark in a table": ("a,b\n#c,a\nb,d\n", {"--separator ','": "a-b|#c-a|b-d"}),
}


@pytest.mark.parametrize("kind", SETTLED)
def test_a_file_with_two_readings_names_the_flags_that_settle_it(freki, kind):
    text, readings = SETTLED[kind]
    message = freki("solve", "hunters", stdin=text, code=2).stderr
    for flags, graph in readings.items():
        assert flags in message
        words = flags.replace("'", "").replace("A,B", "1,2").split()
        assert graphs_of(freki, *words, stdin=text) == [drawn(graph)]


def test_flags_choose_the_separator_and_the_columns(freki):
    text = "year|one|other\n1999|a b|c\n2001|c|d\n"
    for columns in (["--columns=one,other"], ["--columns=2,3", "--header"]):
        assert graphs_of(freki, "--separator=|", *columns, stdin=text) == [drawn("a b-c|c-d")]
    assert "--columns" in freki("graph", "--to=g6", "--columns=a,z", stdin="a,b\n", code=2).stderr


@pytest.mark.parametrize("comment", ["% asym unweighted", "# Directed graph (each pair once)"])
def test_a_file_that_calls_itself_directed_is_refused_where_that_matters(freki, comment):
    text = f"{comment}\n1 2\n2 3\n3 1\n"
    assert "--directed" in freki("solve", "hunters", stdin=text, code=2).stderr
    for flag, number in (("--directed", 1), ("--undirected", 2)):
        assert (
            json.loads(freki("solve", "hunters", flag, "--json", stdin=text).stdout)["number"]
            == number
        )
    assert freki("solve", "search", stdin=text).stderr == ""


@pytest.mark.parametrize(
    "text",
    [
        "DL\nN=3 NM=2\nFORMAT = FULLMATRIX\nLEVEL LABELS:\nA\nB\nDATA:\n"
        + "0 1 1\n1 0 1\n1 1 0\n" * 2,
        "3,2,u,graph,2,Int64,simplegraph\n1,2\n2,3\n",
        "LEDA.GRAPH\nstring\nint\n-2\n2\n|{a}|\n|{b}|\n1\n1 2 0 |{4}|\n",
        "SECTION Graph\nNodes 3\nEdges 2\nE 1 2 1\nE 2 3 1\nEND\n",
        "NAME : x\nTYPE : HCP\nDIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\nEOF\n",
        "@nodes\nlabel\n0\n1\n@arcs\n\t\tlabel\n0\t1\t0\n",
        "nodedef>name VARCHAR\na\nb\nedgedef>node1 VARCHAR,node2 VARCHAR\na,b\n",
    ],
    ids=["ucinet", "graphs.jl", "leda", "steinlib", "tsplib", "lemon", "gdf"],
)
def test_a_foreign_format_is_refused_with_the_known_ones(freki, text):
    assert "graph6, sparse6" in freki("graph", stdin=text, code=2).stderr


def test_a_name_of_both_a_file_and_a_family_is_refused(freki, tmp_path):
    for name in ("petersen", "tree"):
        (tmp_path / name).write_text("1 2\n")
    assert "--format family" in freki("graph", "petersen", cwd=tmp_path, code=2).stderr
    assert "10 vertices" in freki("graph", "petersen", "--format=family", cwd=tmp_path).stdout
    for name in ("./petersen", "tree"):
        assert "2 vertices" in freki("graph", name, cwd=tmp_path).stdout


def test_graph_says_how_it_read_a_file(freki):
    said = freki("graph", stdin="Trees\nid;target;source\n1;oak;elm\n").stdout
    assert "(edge list), 2 vertices, 1 edge" in said
    assert "semicolons between the cells, a header in line 2, the ends in columns 3 and 2" in said
    assert "elm - oak" in said


def write_node_link(graph, path):
    path.write_text(json.dumps(nx.node_link_data(graph)))


def write_frame(graph, path):
    pd.DataFrame(graph.edges, columns=["source", "target"]).to_csv(path)


WRITERS = [nx.write_adjlist, nx.write_edgelist, nx.write_gml, write_node_link, write_frame]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("seed", range(4))
def test_what_networkx_and_pandas_write_is_read_back(freki, tmp_path, write, seed):
    graph = nx.connected_watts_strogatz_graph(4 + 3 * seed, 2 + seed, 0.5, seed=seed)
    write(graph, tmp_path / "graph")
    assert graphs_of(freki, tmp_path / "graph") == [shape(graph, graph.edges)]


@pytest.mark.parametrize("write", [each for each in WRITERS if each != nx.write_gml])
def test_tuples_are_labels(freki, tmp_path, write):
    graph = nx.grid_2d_graph(2, 3)
    write(graph, tmp_path / "graph")
    assert graphs_of(freki, tmp_path / "graph") == [shape(graph, graph.edges)]


def test_scipys_unsigned_integers(freki, tmp_path):
    matrix = nx.to_scipy_sparse_array(nx.path_graph(3), dtype="uint64")
    scipy.io.mmwrite(tmp_path / "graph.mtx", matrix)
    assert graphs_of(freki, tmp_path / "graph.mtx") == [drawn("1-2|2-3")]


@pytest.mark.parametrize("flags", ["", "-l12", "-a", "-A"])
def test_the_lists_and_matrices_of_showg(freki, flags):
    lines = subprocess.check_output(["nauty-geng", "-q", "-d5", "7"], text=True)
    shown = subprocess.check_output(["nauty-showg", *flags.split()], input=lines, text=True)
    assert freki("graph", "--to=graph6", stdin=shown).stdout == lines


def test_empty_lines_set_matrices_and_lists_apart(freki):
    for text in (
        "0 1 0\n1 0 1\n0 1 0\n\n0 1 1\n1 0 1\n1 1 0\n",
        "1: 2\n2: 1 3\n3: 2\n\n1: 2 3\n2: 3\n",
    ):
        assert freki("graph", "--to=graph6", stdin=text).stdout == "Bg\nBw\n"


def test_planar_code_in_both_widths(freki, tmp_path):
    file = tmp_path / "graphs"
    triangle, edge = [3, 2, 3, 0, 3, 1, 0, 1, 2, 0], [0, 2, 0, 2, 0, 0, 0, 1, 0, 0, 0]
    file.write_bytes(b">>planar_code le<<" + bytes(triangle + edge))
    assert freki("graph", file, "--to=graph6").stdout == "Bw\nA_\n"
    file.write_bytes(b">>planar_code<<" + bytes(triangle[:-1]))
    assert "cut off" in freki("graph", file, "--to=graph6", code=2).stderr


def test_gzip_is_unpacked_and_other_archives_are_named(freki, tmp_path):
    file = tmp_path / "graphs.g6.gz"
    file.write_bytes(gzip.compress(b"A_\n") + gzip.compress(b"Bw\n"))
    assert freki("graph", file, "--to=graph6").stdout == "A_\nBw\n"
    assert "2 graphs" in freki("census", "cops", file).stdout
    file.write_bytes(gzip.compress(b"A_\nBw\n")[:-4])
    assert "cut off" in freki("solve", "cops", file, code=2).stderr
    for pack, command in ((bz2.compress, "bzip2 -dc"), (lzma.compress, "xz -dc")):
        file.write_bytes(pack(b"A_\n"))
        assert command in freki("solve", "cops", file, code=2).stderr


def test_dot_that_graphviz_cannot_take_gives_the_true_cause(freki):
    long_name = "graph { " + "1" * 1100 + "a }"
    assert "badly delimited" in freki("solve", "cops", stdin=long_name, code=2).stderr
    chain = "graph { " + " -- ".join(map(str, range(6000))) + " }"
    assert "chain" in freki("solve", "cops", stdin=chain, code=2).stderr
