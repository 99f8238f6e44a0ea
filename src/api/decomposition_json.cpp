#include "api/decomposition_json.hpp"

#include <array>

#include "api/result_json.hpp"
#include "freki/error.hpp"
#include "graph/text.hpp"
#include "io/json_writer.hpp"

namespace freki::api {
namespace {

constexpr std::array<std::string_view, 3> cost_names{"width", "largest", "total"};
constexpr std::array<std::string_view, 4> nice_kind_names{"leaf", "introduce", "forget", "join"};

void write_nice_nodes(io::JsonWriter& json, const RootedTree& tree) {
  json.list(make_nice(tree), [&](const NiceNode& node) {
    json.object([&] {
      json.key("kind").text(name_of(node.kind));
      json.key("vertex").vertex(node.vertex);
      json.key("parent").number(node.parent);
    });
  });
}

/// write_costs() is called for a valid decomposition only.
void write_check(io::Output& output, const std::string& fault,
                 const std::function<void(io::JsonWriter&)>& write_costs) {
  const Labels none;
  io::JsonWriter json(output, none);
  json.object([&] {
    json.key("valid").flag(fault.empty());
    fault.empty() ? write_costs(json) : json.key("fault").text(fault);
  });
  output.put('\n');
}

}  // namespace

std::string_view name_of(Minimize minimize) {
  return cost_names.at(static_cast<std::size_t>(minimize));
}

std::string_view name_of(NiceKind kind) {
  return nice_kind_names.at(static_cast<std::size_t>(kind));
}

Minimize minimize_named(std::string_view name) {
  const auto found = std::ranges::find(cost_names, name);
  if (found != cost_names.end()) return static_cast<Minimize>(found - cost_names.begin());
  throw InputError(fmt::format("the costs are width, largest and total, and not {}", quote(name)));
}

void write_decomposition_json(io::Output& output, const Labels& labels, Minimize minimize,
                              const Decomposition& decomposition, bool with_nice) {
  io::JsonWriter json(output, labels);
  json.object([&] {
    json.key("minimize").text(name_of(minimize));
    json.key("width").integer(decomposition.width);
    json.key("largest").digits(decomposition.largest);
    json.key("total").digits(decomposition.total);
    json.key("bounds").array([&] {
      json.digits(decomposition.bounds.lower);
      json.digits(decomposition.bounds.upper);
    });
    json.key("complete").flag(decomposition.complete);
    write_limit(json.key("limit"), decomposition.limit);
    json.key("order").vertices(decomposition.order);
    json.key("bags").array([&] {
      for (std::size_t index = 0; index < decomposition.bags.size(); ++index)
        json.vertices(decomposition.bags[index]);
    });
    json.key("parents").list(decomposition.parents,
                             [&](std::optional<Vertex> parent) { json.number(parent); });
    if (with_nice) write_nice_nodes(json.key("nice"), decomposition);
  });
  output.put('\n');
}

void write_verdict_json(io::Output& output, const DecompositionVerdict& verdict) {
  write_check(output, verdict.fault, [&](io::JsonWriter& json) {
    json.key("width").integer(verdict.width);
    json.key("largest").digits(verdict.largest);
    json.key("total").digits(verdict.total);
  });
}

void write_verdict_json(io::Output& output, const DepthVerdict& verdict) {
  write_check(output, verdict.fault,
              [&](io::JsonWriter& json) { json.key("depth").number(verdict.depth); });
}

}  // namespace freki::api
