#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/formats.hpp"
#include "freki/error.hpp"
#include "support/texts.hpp"

namespace freki::test::of_graph_reader {
namespace {

/// Each graph as "labels | edges", or the error. The text arrives a byte at a time, as from a slow
/// pipe, so that every buffer boundary is tried.
std::string read(std::string_view text, const ReadOptions& options = {}) {
  std::string shown;
  try {
    io::Input input = input_of(text, "in", 1);
    io::read_graphs(input, {options}, [&](const io::ReadGraph& next) {
      const Labels& labels = next.graph.labels();
      for (Vertex vertex = 0; vertex < labels.size(); ++vertex) shown += labels[vertex] + " ";
      shown += "|";
      for (const auto [from, to] : next.graph.edges()) {
        shown +=
            fmt::format(" {}{}{}", labels[from], next.graph.directed() ? ">" : "-", labels[to]);
      }
      shown += ";";
    });
  } catch (const InputError& error) {
    shown += error.what();
  }
  return shown;
}

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void expect_reads(Cases cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(read(text), expected) << text;
}

void expect_all_read_as(std::string_view expected, std::initializer_list<std::string_view> texts) {
  for (const auto text : texts) EXPECT_EQ(read(text), expected) << text;
}

void expect_starts(Cases cases) {
  for (const auto& [text, start] : cases)
    EXPECT_EQ(read(text).substr(0, start.size()), start) << text;
}

TEST(NautyFormats, ReadTheExamplesOfTheirSpecification) {
  expect_reads({{"DQc\n", "0 1 2 3 4 | 0-2 0-4 1-3 3-4;"},
                {":Fa@x^\n", "0 1 2 3 4 5 6 | 0-1 0-2 1-2 5-6;"},
                {"&DI?AO?\n", "0 1 2 3 4 | 0>2 0>4 3>1 3>4;"}});
}

TEST(NautyFormats, TakeHeadersBlankLinesAndTinyGraphs) {
  expect_reads({{">>graph6<<A_\r\n\r\n@\r\n?", "0 1 | 0-1;0 |;|;"},
                {"\xEF\xBB\xBF>>sparse6<<:An", "0 1 | 0-1;"},
                {":@\n", "0 |;"},
                {"", ""}});
}

TEST(NautyFormats, NameTheLineOfAFault) {
  expect_reads({{"A_\nDQ\n",
                 "0 1 | 0-1;in:2: graph6 for 5 vertices needs 2 characters after the count, but "
                 "the line has 1"},
                {"A_\nA 1\n", "0 1 | 0-1;in:2: graph6 has no character \" \""},
                {":~~~~~~~~\n", "in:1: too many vertices: the limit is 20000000"},
                {"~?\n", "in:1: the graph6 line ends inside its vertex count"}});
}

TEST(Pace, ReadsCommentsAnywhere) {
  expect_reads(
      {{"c one\np tw 3 2\n1 2\nc two\n\n3 2", "1 2 3 | 1-2 2-3;"}, {"c\np tdp 2 0\n", "1 2 |;"}});
}

TEST(Pace, ChecksItsCounts) {
  expect_reads(
      {{"p tw 3 2\n1 2\n", "in:2: the file ends after 1 of its 2 edges"},
       {"p tw 3 1\n1 2\n2 3\n", "in:3: the file goes on after the 1 edge of its \"p\" line"},
       {"p tw 3 1\n0 2\n",
        "in:2: vertex 0 is out of range: they run from 1 to 3; pass `from_zero` if the file counts "
        "from 0"},
       {"p tw 3 1\n1\n", "in:2: expected an edge's two vertices, found \"1\""},
       {"p tw 9999999999 1\n", "in:1: too many vertices: the limit is 20000000"}});
}

TEST(EdgeList, OrdersIntegersByValueAndTextByAppearance) {
  expect_reads({{"10 9\n9 2\n", "2 9 10 | 2-9 9-10;"},
                {"-3 99999999999999999999999\n-3 -10\n",
                 "-10 -3 99999999999999999999999 | -10--3 -3-99999999999999999999999;"},
                {"z 5\n5 a\n", "z 5 a | z-5 5-a;"},
                {"0 1\n2 3\n", "0 1 2 3 | 0-1 2-3;"},
                {"a b\n", "a b | a-b;"}});
}

TEST(EdgeList, GivesOneGraphHoweverItIsSaved) {
  for (const char* text : {"1 2\n2 3\n",
                           "1\t2\r\n2\t3",
                           "1,2\r2,3\r",
                           "\xEF\xBB\xBF\"1\";\"2\"\n;\n\"2\";\"3\"\n",
                           "# edges\n1 2 # first\n\n% more\n  2   3  \n",
                           "Source,Target,Weight\n1,2,0.5\n2,3,7\n",
                           "My graph\n\nFROM, TO\n1, 2\n2, 3\n",
                           "u v\n1 2\n2 3\n",
                           "id,target,source\n7,2,1\n8,3,2\n",
                           "1 2 {'a': 1, 'b': 2}\n2 3 {}\n",
                           "1 2 0,5\n2 3 1,5\n",
                           "sep=;\n1;2;;\n2;3;;\n",
                           "Edges\nu v\n1 2\n2 3\n",
                           "u,v\n1,2\nu,v\n2,3\n",
                           "# time source target\n20 1 2\n40 2 3\n",
                           "weight,u,v\n5,1,2\n7,2,3\n",
                           "# target source time\n2 1 0\n3 2 0\n",
                           "% sym\n1 2 1 900\n2 3 1 901\n",
                           "source,target,key\n1,2,0\n2,3,0\n",
                           "1 2 #first\n2 3\n",
                           "1 2 1\n2 3 1\n2 1 1\n",
                           "a,b,w\n1,2,1\n2,3,1\n",
                           ",u,v\n0,1,2\n1,2,3\n",
                           "\tsource\ttarget\n0\t1\t2\n1\t2\t3\n",
                           "   0  1\n0  1  2\n1  2  3\n2  3  2\n",
                           ",0,1\n0,1,2\n1,2,3\n2,3,2\n",
                           "\"\",\"V1\",\"V2\"\n\"1\",1,2\n\"2\",2,3\n",
                           "\"from\" \"to\"\n\"1\" 2 1\n\"2\" 3 2\n",
                           "\"V1\" \"V2\"\n\"1\" 2 1\n\"2\" 3 2\n",
                           "edge_id,source_id,target_id\n0,1,2\n1,2,3\n",
                           "FromNodeId\tToNodeId\n1\t2\n2\t3\n",
                           "1 - 2\n2 -- 3\n",
                           "2 3 7\n1 2 5\n",
                           "Source,Target,Type\n1,2,Undirected\n2,3,Undirected\n",
                           "\xEF\xBB\xBFsource,target\n1,2\n\xEF\xBB\xBFsource,target\n2,3\n"}) {
    EXPECT_EQ(read(text), "1 2 3 | 1-2 2-3;") << text;
  }
}

TEST(EdgeList, KeepsAwkwardLabels) {
  expect_reads(
      {{"\"Doe, J\",Zoë\nZoë,\"a \"\"b\"\"\"\n", "Doe, J Zoë a \"b\" | Doe, J-Zoë Zoë-a \"b\";"},
       {"source,target\n\"source\",\"target\"\n", "source target | source-target;"},
       {"C# F#\nF# A\n", "C# F# A | C#-F# F#-A;"},
       {"New York\tRome\nRome\tOslo\n", "New York Rome Oslo | New York-Rome Rome-Oslo;"}});
}

TEST(EdgeList, RefusesWhatDoesNotFit) {
  expect_starts(
      {{"3 2\n0 1\n1 0\n0 2\n4", "in:5: an edge needs two vertices"},
       {"Oslo Rome\nRome Paris\nRome New York\n", "in:3: this row has 3 cells"},
       {"Hall Room 1\nHall Attic\nAttic Roof\n", "in:1: this row has 3 cells"},
       {"1 2 3 4\n2 3\n3 4\n", "in:1: this row has 4 cells"},
       {"1 2 2 3 1 3 4 5\n", "in:1: this row has 8 cells"},
       {"5,4,u,graph\n1,2\n2,3\n", "in:1: this row has 4 cells"},
       {"from,to,w\n1,2,7\n2,3", "in:3: this row has 2 cells"},
       {"source,target\n1,2,5\n2,3,7\n", "in:2: this row has 3 cells"},
       {"A,B,C\nB,A,C\nC,A,B\n", R"(in:2: the cell "C" is no weight)"},
       {"a pp b\nb pp c\n", R"(in:2: the cell "c" is no weight)"},
       {"0 2\n1 {}\n2 {}\n", R"(in:2: the brackets of "{}")"},
       {"[a, b]\n[b, c]\n", "in:2: the brackets of"},
       {"Ann Lee E1 {}\nAnn Lee E2 {}\n", "in:2: this row has 4 cells"},
       {"id,u,v\n0,5,6\n1,6,7\n", "in:1: this header doesn't say"},
       {"year,u,v\n1999,5,6\n2001,6,7\n", "in:1: this header doesn't say"},
       {"name,weight\nAnn,5\nBob,7\n", "in:1: this row may be a header"},
       {"Edges\n1 2\n2 3\n", "in:1: an edge needs two vertices"},
       {"My graph\n2 3 7\n1 2 5\n", "in:1: this row has 2 cells"},
       {"DL n=5\n1 2\n2 3\n", "in:1: this row may be a header"},
       {"DL\nN=3\nDATA:\n1 2\n2 3\n", "in:2: an edge needs two vertices"},
       {"id,label\n1,Ann\n2,Bob\nsource,target\n1,2\n", "in:2: this row stands above a header"},
       {"source,target\na,b\n,c\n", "in:3: an edge needs two vertices"},
       {"source,target\na,b\n\nTotal,\n", "in:4: an edge needs two vertices"},
       {"1 -- 2 -- 3 -- 1\n", "in:1: this row has 6 cells"},
       {"1,2\n2,3\n3;4\n", "in:3: an edge needs two vertices with commas"},
       {"(0, 1)\n(1, 2)\n", "in:2: an edge needs two vertices"},
       {"p tw 12", R"(in:1: expected "p tw VERTICES)"},
       {"p edge 12", R"(in:1: expected "p edge VERTICES)"},
       {"graph [\n node [\n", "in:3: the GML is cut off"},
       {"a #1\n#1 b\nb a\n", "in:2: this line may be a comment or an edge"},
       {"a,b\nb,\"c\n", "in:2: a quote opens"},
       {"a b\nb Zo\xEB\n", R"(in:2: the label "Zo\xeb" is not UTF-8)"},
       {std::string_view("\xFF\xFE\x31\0", 4), "in:1: this is UTF-16"}});
}

TEST(EdgeList, RefusesWhatHasTwoReadings) {
  expect_starts(
      {{"a b\nc d\n", "in:1: this row may be a header or an edge"},
       {"0,1\nAnn,Bob\nBob,Cy\n", "in:1: this row may be a header or an edge"},
       {"0;1\n2;0\n2;1\n", "in:1: this row may be a header or an edge"},
       {"from,to\nto,x\nfrom,to\n", "in:1: this row may be a header or an edge"},
       {"5 3\n0 1\n1 2\n2 3\n", "in:1: this row may count the vertices"},
       {"2 1\n0 1\n3 2\n0 1\n1 2\n0 0\n", "in:6: the last row may end a contest's input"},
       {"0 5 6\n1 6 7\n", "in:2: the first column may number or name the rows"},
       {"e 1 2\ne 2 3\n", "in:2: the first column may number or name the rows"},
       {"a b 0,5\nb c 1,5\n", "in:1: two marks may set the cells apart"},
       {"a b 1\nb c 0\n", R"(in:2: the weight "0" may stand for no edge)"},
       {"from,to,Freq\na,b,inf\n", R"(in:2: the weight "inf" may stand for no edge)"},
       {"from,to\na,b\nc,NA\n", "in:3: the end NA may stand for no edge"},
       {"1 -> 2\n", "in:1: this edge has a direction"},
       {"Source,Target,Type\n1,2,Directed\n", "in:2: this edge has a direction"},
       {"% asym\n1 2\n", "in:1: the file calls itself directed"},
       {"source,target\n1,2\n#2,3\n", "in:3: this line may hold a comment or a label"},
       {"0 0.5 3\n2 0 4\n1.5 4 0\n", "0 1 2 | 0-1 0-2 1-2;"},
       {"0 2 3\n2 0 4\n3 5 0\n", "in:1: this square table may be"},
       {"5 7 1\n7 0 9\n1 9 2\n", "in:1: this square table may be"},
       {"#DIV/0!,2\n2,3\n", "in:1: this line may hold a comment or a label"},
       {"from,to\noak,elm\noak.,ash\n", R"(in: the labels "oak" and "oak.")"},
       {",b,3\na,c,4\n", "in:1: this row may be a header or an edge"},
       {"id,v,w\n0,1,2\n1,2,3\n", "in:1: this header doesn't say"},
       {"layer1,layer2,u,v\n1,1,3,4\n", "in:1: this header doesn't say"},
       {"node1,node2,node3\n1,2,3\n3,4,5\n", "in:1: this header doesn't say"},
       {"# a\nb 5\nd 5\n", "in:3: one column has words and the other numbers"},
       {"1 a\n2 b\n# edges\n1 2\n", "in:4: a second table may start here"},
       {"3 2\n0 1\n1 2\n\n2 1\n0 1\n", "in:5: a second table may start here"},
       {"4 3 1\n1 2 5\n2 3 5\n2 4 5\n", "in:1: this row may count the vertices"},
       {"Graph 1\n1 2\n2 3\nGraph 2\n1 3\n", R"(in: the cell "Graph" may be a caption)"},
       {"a -> b,c\nb -> a,c\nc -> a,b\nd,a\nd,b\na -> b,d\n", R"(in: the cell "a -> b" may list)"},
       {"1,2 5\n1,3\n3,2 7\n", R"(in: the cell "2 5" may list)"},
       {"a: b c\nb: NA\n", "in:2: the neighbour NA may stand for no edge"},
       {"from,to,dist,time\na,b,Inf,Inf\n", R"(in:2: the weight "Inf")"},
       {"Source,Target,type\n1,2,DIRECTED\n", "in:2: this edge has a direction"},
       {"0 5 -1 3\n5 0 2 -1\n-1 2 0 3\n3 -1 3 0\n", "in:2: an entry that is missing or -1"},
       {"7 1\n1 07\n", R"(in: the labels "7" and "07")"},
       {"from,to\n1,2.0\n2,3.0\n", R"(in: the labels "2.0" and "2")"},
       {"from,to\na,b\nb\u00A0,c\n", R"(in: the labels "b" and)"},
       {"from,to\n\u00C9lan,b\ne\u0301lan,b\n", "in: the labels"},
       {"1 0.5\n1 2\n", R"(in: the cell "0.5" may be a weight)"},
       {"from,to\na,\"b,c\"\nb,c\n", R"(in: the cell "b,c" may list other vertices)"},
       {"1 2\n2 3\n3 4\nTotal 3\n", R"(in: the cell "Total" may be a caption)"},
       {"from,to\na,b\nb,c\nTotal,2\n", R"(in: the cell "Total" may be a caption)"}});
}

TEST(EdgeList, ReadsWhatHasTwoReadingsOfOneGraph) {
  expect_reads({{"0,1\n1,2\n1,0\n", "0 1 2 | 0-1 1-2;"},
                {"0 1\n1 0\n", "0 1 | 0-1;"},
                {"# Directed graph\n1 2\n2 1\n", "1 2 | 1-2;"},
                {"from,to\na,b\nc,\nb,\"NA\"\n", "a b c NA | a-b b-NA;"},
                {"1 2\n2 3\ns 1\n3 t\n", "1 2 3 s t | 1-2 1-s 2-3 3-t;"}});
}

TEST(EdgeList, ObeysTheOptionsThatSettleADoubt) {
  EXPECT_EQ(read("a b\nc d\n", {.header = true}), "c d | c-d;");
  EXPECT_EQ(read("from to\nc d\n", {.header = false}), "from to c d | from-to c-d;");
  EXPECT_EQ(read("0 1\n1 0\n", {.format = "edges", .directed = true}), "0 1 | 0>1 1>0;");
  EXPECT_EQ(read("2 -> 1\n2 -> 3\n", {.directed = true}), "1 2 3 | 2>1 2>3;");
  EXPECT_EQ(read("Source,Target,Type\n1,2,Directed\n2,3,Undirected\n", {.directed = true}),
            "1 2 3 | 1>2 2>3 3>2;");
}

TEST(Dimacs, TakesEdgesListedTwiceLoopsAndWeights) {
  expect_all_read_as(
      "1 2 3 | 1-2 3-3;",
      {"c x\np edge 3 2\ne 1 2\nc y\ne 3 3\n", "p edge 3 3\ne 1 2\ne 2 1\ne 3 3",
       "p col 3 2\ne 1 2\ne 2 1\ne 3 3\n", "p edges 3 2\nn 1 7\ne 1 2 5\ne\t3\t3\n"});
  expect_starts({{"p edge 3 2\ne 1 2\n", "in:2: the file ends after 1 of its 2 edges"},
                 {"p edge 3 1\ne 1 2\ne 2 3\n", "in:3: the file goes on after the 1 edge"},
                 {"p edge 3 1\ne 1 4\n", "in:2: vertex 4 is out of range"},
                 {"p edge 3 1\n1 2\n", "in:2: expected \"e\""}});
}

TEST(Formats, FollowTheirOwnDefinitions) {
  expect_reads(
      {{"digraph { a -> b [dir=none] b -> c [dir=back] c -> d [dir=both] }",
        "a b c d | a>b b>a c>b c>d d>c;"},
       {"digraph { edge [dir=none] a -> b }", "a b | a-b;"},
       {"graph { a; A; a -- A }", "a A | a-A;"},
       {"graph [ node [ id 1 label \"K&ouml;ln&yuml;&#65;\" ] node [ id 2 ] edge [ source 1 target "
        "2 directed 1 ] ]",
        "KölnÿA 2 | KölnÿA-2;"},
       {"3 2 010 0\n7 2\n7 1 3\n7 2\n", "1 2 3 | 1-2 2-3;"},
       {"3 2 0001\n2 0.5\n1 0.5 3 9\n2 9\n", "1 2 3 | 1-2 2-3;"},
       {"*Network x\n*Description \"y\"\n*Vertices 3\n*Edgeslist\n-2 1 -3\n", "1 2 3 | 1-2 2-3;"},
       {R"({"nodes":[{"id":"a","x":NaN},{"id":"b","x":-Infinity}],"links":[{"source":1,"target":0}]})",
        "a b | a-b;"},
       {R"({"nodes":[{"id":2},{"id":0},{"id":1}],"links":[{"source":0,"target":1}]})",
        "2 0 1 | 0-1;"}});
  EXPECT_EQ(
      read("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", {.directed = true}),
      "1 2 | 1>2 2>1;");
  expect_starts(
      {{"graph { a -- b; B -- c }", R"(in: the labels "b" and "B")"},
       {"<!DOCTYPE graphml [<!ENTITY e '<node id=\"a\"/>'>]><graphml><graph>&e;</graph></graphml>",
        "in:1: this XML has entities or includes"},
       {"<graphml><graph>\n<xi:include href='more.xml'/></graph></graphml>",
        "in:2: this XML has entities or includes"}});
}

TEST(Matrix, GivesOneGraphHoweverItIsSaved) {
  expect_all_read_as(
      "0 1 2 | 0-1 1-2;",
      {"0 1 0\n1 0 1\n0 1 0\n", "0;1;0\r\n;;\r\n1;0;1\r\n0;1;0", "010\n101\n010\n",
       "3\n0 1 0\n1 0 1\n0 1 0\n", "[0 1 0]\n[1 0 1]\n[0 1 0]\n",
       "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]\n", "[\n [0, 1, 0],\n [1, 0, 1],\n [0, 1, 0]\n]\n",
       "Title\n# note\n0,1,0\n1,0,1\n0,1,0\n", ",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n",
       "0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "The matrix of my graph\n0 1 0\n1 0 1\n0 1 0\n",
       "My graph\n0 1 0\n1 0 1\n0 1 0\n", "0 2.5 0\n2.5 0 7\n0 7 0\n",
       "   0  1  2\n0  0  1  0\n1  1  0  1\n2  0  1  0\n",
       "0.0e+00 1.0e+00 0.0e+00\n1.0e+00 0.0e+00 1.0e+00\n0.0e+00 1.0e+00 0.0e+00\n"});
  expect_all_read_as(
      "a b c | a-b b-c;",
      {",a,b,c\na,0,2.5,0\nb,2.5,0,1\nc,0,1,0\n", "\"\",\"a\",\"b\",\"c\"\nb,1,,1\na,,1,\nc,,1,\n",
       "node\ta\tb\tc\na\t0\t1\t0\nb\t1\t0\t1\nc\t0\t1\t0\n", "a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n",
       "a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "a 0 1 0\nb 1 0 1\nc 0 1 0\n",
       "a,b,c\n0,2,0\n2,0,3\n0,3,0\n", "a,b,c\nno,yes,no\nYes,No,Yes\nno,yes,no\n",
       "My graph,,,\n,a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n"});
  expect_all_read_as("10 20 30 | 10-20 20-30;",
                     {"10,20,30\n0,1,0\n1,0,1\n0,1,0\n", "10 0 1 0\n20 1 0 1\n30 0 1 0\n"});
  expect_reads({{",V1,V2,V3\n1,0,1,0\n2,1,0,1\n3,0,1,0\n", "V1 V2 V3 | V1-V2 V2-V3;"},
                {"0\n", "0 |;"},
                {"0 5 0 0\n5 0 7 0\n0 7 0 0\n0 0 0 0\n", "0 1 2 3 | 0-1 1-2;"}});
}

TEST(Matrix, RefusesWhatItCouldMisread) {
  expect_starts({{"0 1 0\n1 0 1\n", "in:2: an adjacency matrix is square"},
                 {"a,b,c,d\n0,1,0,0\n1,0,1,0\n0,1,0,1\n", "in:4: an adjacency matrix is square"},
                 {"0 1 0\n1 0 1\n0 1", "in:3: the matrix has 3 columns, but this row has 2"},
                 {"0 1 0\n1 0 1\n0 1 0\n0 0 0\n", "in:4: an adjacency matrix is square"},
                 {",1,,\n1,,1,\n,1,,\n,,,\n", "in:3: an adjacency matrix is square"},
                 {"0,4,Inf,4\n4,0,4,Inf\nInf,4,0,4\n4,Inf,4,0\n",
                  "in:2: an infinite entry may stand for no edge"},
                 {"a,b,c,d,name\n0,1,1,1,a\n1,0,1,0,b\n", "in:2: expected a number in the matrix"},
                 {"0 1 0\n1 0 1\n0 0 0\n", "in:2: the matrix is not symmetric"},
                 {",a,b,c\na,0,1,0\nb,1,0,1\nd,0,1,0\n", "in:4: the matrix has no column for"}});
  EXPECT_EQ(read("0 1\n0 0\n", {.format = "matrix", .directed = true}), "0 1 | 0>1;");
  EXPECT_EQ(read("0 1 1\n0 0 0\n0 0 0\n", {.undirected = true}), "0 1 2 | 0-1 0-2;");
}

TEST(MatrixMarket, ReadsEveryLayout) {
  for (const std::string rest :
       {"coordinate pattern symmetric\n% note\n\n3 3 2\n2 1\n3 2\n",
        "Coordinate Real General\n3 3 5\n1 2 .5\n2 1 -1e3\n2 3 1\n3 2 1\n1 3 0\n",
        "coordinate complex hermitian\n3 3 2\n2 1 0 1\n3 2 1 0\n",
        "array integer general\n3 3\n0\n1\n0\n1\n0\n1\n0\n1\n0\n",
        "array real symmetric\n3 3\n0\n1\n0\n0\n1\n0\n",
        "array real skew-symmetric\n3 3\n1\n0\n1\n"}) {
    EXPECT_EQ(read("%%MatrixMarket matrix " + rest), "1 2 3 | 1-2 2-3;") << rest;
  }
  const std::string general = "%%MatrixMarket matrix coordinate pattern general\n";
  EXPECT_EQ(read(general + "2 2 1\n1 2\n", {.directed = true}), "1 2 | 1>2;");
  expect_starts({{general + "2 2 1\n1 2\n", "in:2: the matrix is not symmetric"},
                 {general + "2 3 0\n", "in:2: an adjacency matrix is square"},
                 {general + "2 2 2\n1 1\n", "in:3: the file ends after 1 of its 2 entries"},
                 {general + "99999999 99999999 0\n", "in:2: too many vertices"}});
}

TEST(Graphml, ReadsNamespacesNestingAndMixedEdges) {
  expect_all_read_as(
      "a&b c | a&b-c;",
      {R"(<graphml><graph><edge source="c" target="a&amp;b"/><node id="a&amp;b"/><node id="c"/></graph></graphml>)",
       R"(<?xml version="1.0"?><g:graphml xmlns:g="x"><g:graph edgedefault="undirected">
          <g:node id="a&#38;b"><g:graph><g:node id="c"/></g:graph></g:node>
          <g:edge source="c" target="a&amp;b"/></g:graph></g:graphml>)"});
  expect_reads(
      {{R"(<graphml><graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/>
                    <edge source="a" target="b"/><edge source="b" target="c" directed="false"/>
                    </graph><graph/></graphml>)",
        "a b c | a>b b>c c>b;|;"}});
  std::string deep = "<graphml>";
  for (int i = 0; i < 200; ++i) deep.insert(9, "<graph><node id='a'>").append("</node></graph>");
  expect_starts(
      {{"<graphml><graph>\n<node id='a'/>", "in:2: the XML is broken or cut off"},
       {"<graphml><graph>\n<edge source='a' target='a'/></graph></graphml>",
        "in:2: the graph has no"},
       {"<graphml><graph><node id='a'/>\n<node id='a'/></graph></graphml>",
        "in:2: two vertices have"},
       {"<graphml><graph><hyperedge/></graph></graphml>", "in:1: a hyperedge can't be read"},
       {"<?xml version='1.0'?>\n<gexf/>", "in:2: this XML is \"gexf\""},
       {deep + "</graphml>", "in:1: the graphs are nested over 100 deep"}});
}

TEST(Dot, ReadsChainsSubgraphsAndAwkwardNames) {
  expect_all_read_as(
      "a b c d | a-b b-c b-d;",
      {"graph{a--b--{c d}}",
       "/* x */ strict Graph \"G 1\" {\r\n a:n -- b [label=\"}\"]\r\n b -- subgraph s {c; d} }",
       "// x\ngraph G\n{\n node [shape=box]\n a -- b\n# y\n b -- c, d\n}\n"});
  expect_reads(
      {{R"(digraph { "%a" -> "b \"c\"" -> <d> } graph { 1 })",
        R"(%a b "c" d | %a>b "c" b "c">d;1 |;)"},
       {"graph theory\ntheory games\n", "graph theory games | graph-theory theory-games;"}});
  std::string many;
  for (int i = 0; i < 6000; ++i) many += fmt::format(" n{}", i);
  expect_starts({{"graph {\n a -- b\n a --", "in:3: the DOT is broken or cut off"},
                 {"graph {\n a -> b }", "in:2: the DOT is broken"},
                 {"graph { 1a -- b }", "in:1: the DOT is broken"},
                 {"graph { a }\ngraph {", "a |;in:2: the DOT is broken"},
                 {"graph {\n \"a }", "in:2: a string opens here"},
                 {"graph " + std::string(200, '{'), "in:1: the DOT is nested over 100 deep"},
                 {"graph { {" + many + "} -- {" + many + "} }", "in:1: too many edges"},
                 {"graph { z }", "z |;"}});
}

}  // namespace
}  // namespace freki::test::of_graph_reader
