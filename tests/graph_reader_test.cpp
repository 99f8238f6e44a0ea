#include "io/graph_reader.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "freki/error.hpp"

namespace freki::test::of_graph_reader {
namespace {

/// Each graph as "labels | edges", or the error. The text arrives a byte at a time, as from a slow
/// pipe, so that every buffer boundary is tried.
std::string read(std::string_view text, const io::ReadOptions& options = {}) {
  std::string shown;
  try {
    io::Input input("in", [&](std::span<char> space) {
      const std::size_t count = text.copy(space.data(), 1);
      text.remove_prefix(count);
      return count;
    });
    io::GraphReader reader(input, options);
    while (const auto next = reader.next()) {
      const Labels& labels = next->graph.labels();
      for (Vertex vertex = 0; vertex < labels.size(); ++vertex) shown += labels[vertex] + " ";
      shown += "|";
      for (const auto [from, to] : next->graph.edges()) {
        shown +=
            fmt::format(" {}{}{}", labels[from], next->graph.directed() ? ">" : "-", labels[to]);
      }
      shown += ";";
    }
  } catch (const InputError& error) {
    shown += error.what();
  }
  return shown;
}

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void expect_reads(Cases cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(read(text), expected) << text;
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
       {"p tw 3 1\n0 2\n", "in:2: vertex 0 is out of range: they run from 1 to 3"},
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
  for (const char* text :
       {"1 2\n2 3\n", "1\t2\r\n2\t3", "1,2\r2,3\r", "\xEF\xBB\xBF\"1\";\"2\"\n;\n\"2\";\"3\"\n",
        "# edges\n1 2 # first\n\n% more\n  2   3  \n", "Source,Target,Weight\n1,2,0.5\n2,3,7\n",
        "My graph\n\nFROM, TO\n1, 2\n2, 3\n", "u v\n1 2\n2 3\n", "id,target,source\n7,2,1\n8,3,2\n",
        "1 2 {'a': 1, 'b': 2}\n2 3 {}\n", "1 2 0,5\n2 3 1,5\n", "sep=;\n1;2;;\n2;3;;\n",
        "Edges\n1 2\n2 3\n"}) {
    EXPECT_EQ(read(text), "1 2 3 | 1-2 2-3;") << text;
  }
}

TEST(EdgeList, KeepsAwkwardLabels) {
  expect_reads(
      {{"\"Doe, J\",Zoë\nZoë,\"a \"\"b\"\"\"\n", "Doe, J Zoë a \"b\" | Doe, J-Zoë Zoë-a \"b\";"},
       {"C# F#\nF# A\n", "C# F# A | C#-F# F#-A;"},
       {"New York\tRome\nRome\tOslo\n", "New York Rome Oslo | New York-Rome Rome-Oslo;"}});
}

TEST(EdgeList, RefusesWhatItCouldMisread) {
  const Cases cases{{"a b\nc d\n", "in:1: this row may be a header or an edge"},
                    {"3 2\n0 1\n1 0\n0 2\n4", "in:5: an edge needs two vertices"},
                    {"Oslo Rome\nRome New York\n", "in:2: this row has more than two words"},
                    {"1 2 3 4\n2 3\n3 4\n", "in:1: the rows differ in length"},
                    {"0 1 0\n1 0 1\n0 1 0\n", "in:1: this square table of 0 and 1"},
                    {"a #1\n#1 b\nb a\n", "in:2: this line may be a comment or an edge"},
                    {"a,b\nb,\"c\n", "in:2: a quote opens"},
                    {"7 1\n1 07\n", "in: the labels"},
                    {"a b\nb Zo\xEB\n", R"(in:2: the label "Zo\xeb" is not UTF-8)"},
                    {std::string_view("\xFF\xFE\x31\0", 4), "in:1: this is binary data or UTF-16"}};
  for (const auto& [text, start] : cases) EXPECT_EQ(read(text).substr(0, start.size()), start);
}

TEST(EdgeList, ObeysTheFlagsThatSettleADoubt) {
  EXPECT_EQ(read("a b\nc d\n", {.header = true}), "c d | c-d;");
  EXPECT_EQ(read("from to\nc d\n", {.header = false}), "from to c d | from-to c-d;");
  EXPECT_EQ(read("0 1\n1 0\n", {.format = "edges", .directed = true}), "0 1 | 0>1 1>0;");
}

}  // namespace
}  // namespace freki::test::of_graph_reader
