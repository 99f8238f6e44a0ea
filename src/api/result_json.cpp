#include "api/result_json.hpp"

#include "api/given_rules.hpp"
#include "api/proof_json.hpp"
#include "api/strategy_json.hpp"

namespace freki::api {
namespace {

constexpr std::string_view format_name = "freki-result";
constexpr std::size_t format_version = 1;
constexpr std::array limit_names{"time", "memory", "interrupt", "size", "work"};

void write_graph(io::JsonWriter& json, const Graph& graph) {
  json.object([&] {
    json.key("vertices").array([&] {
      for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) json.vertex(vertex);
    });
    json.key("edges").array([&] {
      for (const auto [from, to] : graph.edges()) json.vertices(std::array{from, to});
    });
    json.key("directed").flag(graph.directed());
  });
}

Graph read_graph(const io::Json& json) {
  json.allow_only({"vertices", "edges", "directed"});
  const io::Json vertices = json.require("vertices");
  std::vector<std::string> names(vertices.size());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = vertices[i].label();
  const Labels labels = vertices.with_line([&] { return Labels::named(std::move(names)); });

  const io::Json pairs = json.require("edges");
  std::vector<Edge> edges(pairs.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const io::Json pair = pairs[i];
    if (!pair.is_array() || pair.size() != 2) pair.fail("an edge is a list of two vertices");
    edges[i] = {pair[0].vertex(labels), pair[1].vertex(labels)};
  }
  const auto directed = json.find("directed");
  const auto direction = directed && directed->flag() ? Direction::directed : Direction::undirected;
  return json.with_line([&] { return Graph(labels, edges, direction); });
}

}  // namespace

void write_team(io::JsonWriter& json, std::size_t team) {
  team == infinite ? json.null() : json.number(team);
}

void write_limit(io::JsonWriter& json, std::optional<Limit> limit) {
  limit ? json.text(limit_names[static_cast<std::size_t>(*limit)]) : json.null();
}

void write_result(io::Output& output, const Graph& graph, const Rules& rules, const Answer& answer,
                  const Positions& positions, std::string_view name) {
  const Game& game = game_of(rules);
  const Outcome& outcome = answer.outcome;
  io::JsonWriter json(output, graph.labels());
  json.object([&] {
    json.key("format").text(format_name);
    json.key("version").number(format_version);
    json.key("freki_version").text(FREKI_VERSION);
    json.key("game").text(game.name);
    write_rules(json.key("rules"), game, given_of(rules, graph));
    if (!name.empty()) json.key("name").text(name);
    write_graph(json.key("graph"), graph);
    json.key("number").number(outcome.number);
    json.key("bounds").array([&] {
      json.number(outcome.bounds.lower);
      write_team(json, outcome.bounds.upper);
    });
    json.key("pursuers").number(outcome.pursuers);
    json.key("capture").flag(outcome.capture);
    json.key("rounds").number(outcome.rounds);
    json.key("fastest").flag(outcome.fastest);
    json.key("complete").flag(outcome.complete);
    write_limit(json.key("limit"), outcome.limit);
    json.key("least_rounds").number(outcome.least_rounds);
    json.key("lower_bound_proof").text(outcome.lower_bound_proof);
    json.key("states").number(outcome.states);
    if (const auto& least = answer.throttling) {
      json.key("throttling")
          .number(least->lower == least->upper ? std::optional(least->upper) : std::nullopt);
    }
    json.key("strategy");
    answer.strategy ? write_strategy(json, *answer.strategy) : json.null();
    if (const auto& obstacle = answer.obstacle) {
      json.key("obstacle").object([&] {
        json.key("kind").text(obstacle->kind == hunters::Obstacle::Kind::cycle ? "cycle"
                                                                               : "spider");
        json.key("vertices").vertices(obstacle->vertices);
      });
    }
    if (answer.premises)
      write_premises(json.key("premises"), *answer.premises, outcome.bounds.upper);
    if (outcome.proof) write_proof(json.key("proof"), answer);
    if (positions.empty()) return;
    json.key("positions").list(positions, [&](Point point) {
      json.list(std::array{point.x, point.y}, [&](double value) { json.real(value); });
    });
  });
  output.put('\n');
}

std::optional<Limit> read_limit(const io::Json& result) {
  const auto limit = result.find("limit");
  const auto name = std::ranges::find(limit_names, limit ? limit->text() : "");
  if (name == limit_names.end()) return std::nullopt;
  return static_cast<Limit>(name - limit_names.begin());
}

std::optional<hunters::Obstacle> read_obstacle(const io::Json& result, const Labels& labels) {
  using enum hunters::Obstacle::Kind;
  const auto obstacle = result.find("obstacle");
  if (!obstacle) return std::nullopt;
  return hunters::Obstacle{obstacle->require("kind").text() == "cycle" ? cycle : spider,
                           obstacle->require("vertices").vertices(labels)};
}

Claim read_result(const io::Json& result) {
  result.require_format(format_name, format_version);
  Claim claim{result};
  const io::Json game = result.require("game");
  claim.game = game.with_line([name = game.text()] { return &find_game(name); });
  claim.graph = read_graph(result.require("graph"));
  claim.rules = claim.game->defaults;
  if (const auto rules = result.find("rules")) {
    const GivenRules given = read_rules(*rules, *claim.game);
    claim.rules = rules->with_line([&] { return resolve(*claim.game, given, claim.graph, false); });
    claim.game = &game_of(claim.rules);
  }
  claim.pursuers = result.require("pursuers").number();
  if (const auto strategy = result.find("strategy")) {
    claim.strategy = read_strategy(*strategy, claim.rules, claim.graph.labels());
  }
  if (const auto number = result.find("number")) claim.number = number->number();
  if (const auto ends = result.find("bounds"))
    claim.bounds = {(*ends)[0].number(), (*ends)[1].is_null() ? infinite : (*ends)[1].number()};
  if (const auto capture = result.find("capture")) claim.capture = capture->flag();
  if (const auto rounds = result.find("rounds")) claim.rounds = rounds->number();
  if (const auto fastest = result.find("fastest")) claim.fastest = fastest->flag();
  if (const auto least = result.find("least_rounds")) claim.least_rounds = least->number();
  if (const auto proof = result.find("proof")) {
    claim.proof = read_proof(*proof);
    if (const auto upper = proof->find("upper")) {
      claim.upper = {upper->require("pursuers").number(),
                     read_strategy(upper->require("strategy"), claim.rules, claim.graph.labels())};
    }
  }
  if (const auto premises = result.find("premises")) {
    claim.premises = {premises->require("pursuers").number(),
                      read_premises(*premises, claim.rules, claim.graph.labels())};
  }
  if (const auto points = result.find("positions")) {
    if (points->size() != claim.graph.vertex_count())
      points->fail("expected a position for each vertex");
    for (std::size_t i = 0; i < points->size(); ++i) {
      claim.positions.push_back({(*points)[i][0].real(), (*points)[i][1].real()});
    }
  }
  return claim;
}

}  // namespace freki::api
