// DIMACS CNF. The variables are the vertices, and each clause is a hyperedge.

#include <fmt/format.h>

#include "formats/codecs.hpp"
#include "formats/hypergraphs.hpp"
#include "graph/text.hpp"

namespace freki::io {
namespace {

class ClauseReader {
 public:
  explicit ClauseReader(Input& input) : input_(input) {}

  Hypergraph read() {
    std::string_view header = read_content_line(input_, 'c').value_or("");
    if (take_word(header) != "p" || take_word(header) != "cnf") header = {};
    std::tie(variables_, declared_) = read_problem_counts(input_, header, "p cnf 3 2");
    bool has_weights = false;
    // SATLIB's files end with a line of %, and a stray 0 after it.
    for (std::optional<std::string_view> line;
         (line = read_content_line(input_, 'c')) && *line != "%";) {
      if (line->starts_with('w')) {
        require_weight(*line);
        has_weights = true;
      } else {
        read_literals(*line);
      }
    }
    if (!clause_.empty()) input_.fail("the last clause doesn't end with 0; is the file cut off?");
    // Cachet's encoders, which write the weights, declare also the clauses that they leave out.
    if (clauses_.size() < declared_ && (!has_weights || clauses_.empty())) {
      input_.fail(fmt::format("the file ends after {} of its {}; is it cut off?", clauses_.size(),
                              counted(declared_, "clause")));
    }
    return {Labels::numbered(variables_, 1), std::move(clauses_)};
  }

 private:
  void require_weight(std::string_view line) const {
    if (take_word(line) != "w" || !is_integer(take_word(line)) || !is_table_entry(take_word(line)))
      input_.fail("expected a weight, such as \"w 3 0.5\"");
  }

  void read_literals(std::string_view line) {
    for (std::string_view word; !(word = take_word(line)).empty();) {
      const auto variable = parse_natural(word.substr(word.starts_with('-') ? 1 : 0));
      if (!variable || word == "-0")
        input_.fail(fmt::format("expected a literal or 0, and found {}", quote(word)));
      if (*variable > variables_) {
        input_.fail(fmt::format("there is no variable {}, as the p line declares {}", *variable,
                                variables_));
      }
      if (*variable > 0) {
        clause_.push_back(static_cast<Vertex>(*variable - 1));
        continue;
      }
      if (clauses_.size() == declared_)
        input_.fail(fmt::format("the p line declares only {}", counted(declared_, "clause")));
      clauses_.push_back(clause_);
      clause_.clear();
    }
  }

  Input& input_;
  Vertex variables_ = 0;
  std::uint64_t declared_ = 0;
  VertexLists clauses_;
  std::vector<Vertex> clause_;
};

}  // namespace

bool looks_like_cnf(Input& input) { return peek_problem_name(input) == "cnf"; }

Hypergraph read_cnf(Input& input) { return ClauseReader(input).read(); }

}  // namespace freki::io
