#include "census/tally.hpp"

#include <fmt/ranges.h>

#include "graph/text.hpp"
#include "report/csv.hpp"
#include "report/words.hpp"

namespace freki::census {
namespace {

constexpr std::string_view format_name = "freki-census";
constexpr std::size_t format_version = 1;

}  // namespace

Tally read_tally(const io::Json& json) {
  json.require_format(format_name, format_version);
  const io::Json game = json.require("game");
  Tally tally{game.with_line([name = game.text()] { return &api::find_game(name); })};
  tally.rules = api::read_rules(json.require("rules"), *tally.game);
  tally.by_rounds = json.require("by").text() == "rounds";
  tally.undecided = json.require("undecided").number();
  tally.is_cut_off = json.require("cut_off").flag();
  const io::Json counts = json.require("counts");
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const io::Json row = counts[i];
    const bool wins = !row.has("number") || row.find("number");
    const auto rounds =
        tally.by_rounds && wins ? std::optional(row.require("rounds").number()) : std::nullopt;
    tally.classes[{wins ? row.require("number").number() : infinite, rounds}].add(
        row.require("count").number(), row.require("example").text());
  }
  const auto runs = json.find("generated");
  for (std::size_t i = 0; runs && i < runs->size(); ++i) {
    const io::Json run = (*runs)[i];
    Shards& shards = tally.generated[std::string(run.require("geng").text())];
    shards.count = run.require("of").number();
    const io::Json held = run.require("shards");
    for (std::size_t index = 0; index < held.size(); ++index) {
      if (held[index].number() >= shards.count) held.fail("a shard's number is out of range");
      shards.held.insert(held[index].number());
    }
  }
  if (json.require("graphs").number() != tally.graphs()) json.fail("the counts don't add up");
  return tally;
}

std::string describe_question(const Tally& tally) {
  return describe_question(*tally.game, tally.rules) + (tally.by_rounds ? " --by rounds" : "");
}

void Class::add(std::uint64_t more, std::string_view line) {
  if (count == 0 ||
      std::pair(line.size(), line) < std::pair(example.size(), std::string_view(example))) {
    example = line;
  }
  count += more;
}

std::uint64_t Tally::graphs() const {
  std::uint64_t sum = undecided;
  for (const auto& [key, each] : classes) sum += each.count;
  return sum;
}

void Tally::add(const Tally& other) {
  for (const auto& [key, each] : other.classes) classes[key].add(each.count, each.example);
  undecided += other.undecided;
  is_cut_off = is_cut_off || other.is_cut_off;
  for (const auto& [arguments, shards] : other.generated) {
    Shards& own = generated.try_emplace(arguments, Shards{shards.count}).first->second;
    if (own.count != shards.count)
      throw InputError(fmt::format("geng {} is split into {} here, and into {} before",
                                   quote(arguments), counted(shards.count, "shard"), own.count));
    for (const std::uint64_t shard : shards.held) {
      if (!own.held.insert(shard).second)
        throw InputError(fmt::format("the shard {}/{} of geng {} is there twice", shard, own.count,
                                     quote(arguments)));
    }
  }
}

void write_tally(io::Output& output, const Tally& tally) {
  const Labels none;
  io::JsonWriter json(output, none);
  json.object([&] {
    json.key("format").text(format_name);
    json.key("version").number(format_version);
    json.key("game").text(tally.game->name);
    api::write_rules(json.key("rules"), *tally.game, tally.rules);
    json.key("by").text(tally.by_rounds ? "rounds" : "number");
    json.key("graphs").number(tally.graphs());
    json.key("undecided").number(tally.undecided);
    json.key("cut_off").flag(tally.is_cut_off);
    json.key("complete").flag(!tally.is_cut_off && tally.undecided == 0);
    if (!tally.generated.empty()) {
      json.key("generated").list(tally.generated, [&](const auto& run) {
        json.object([&] {
          json.key("geng").text(run.first);
          json.key("of").number(run.second.count);
          json.key("shards").list(run.second.held,
                                  [&](std::uint64_t shard) { json.number(shard); });
        });
      });
    }
    json.key("counts").list(tally.classes, [&](const auto& entry) {
      json.object([&] {
        api::write_team(json.key("number"), entry.first.first);
        if (tally.by_rounds) json.key("rounds").number(entry.first.second);
        json.key("count").number(entry.second.count);
        json.key("example").text(entry.second.example);
      });
    });
  });
  output.put('\n');
}

void write_tally_as_csv(io::Output& output, const Tally& tally) {
  const std::string complete = report::flag_cell(!tally.is_cut_off && tally.undecided == 0);
  report::write_csv_row(output, {"number", "rounds", "count", "example", "complete"});
  for (const auto& [key, each] : tally.classes) {
    report::write_csv_row(output, {key.first == infinite ? "none" : std::to_string(key.first),
                                   report::number_cell(key.second), std::to_string(each.count),
                                   each.example, complete});
  }
  if (tally.undecided > 0)
    report::write_csv_row(output, {"undecided", "", std::to_string(tally.undecided), "", complete});
}

void describe_tally(io::Output& output, const Tally& tally) {
  output.print("Census of {}: {}{}\n", describe_question(tally), counted(tally.graphs(), "graph"),
               tally.is_cut_off ? ", before the stream was cut off" : "");
  for (const auto& [arguments, shards] : tally.generated) {
    if (shards.held.size() < shards.count)
      output.print("It holds only the shard {} of the {} of geng {}.\n",
                   fmt::join(shards.held, ", "), shards.count, quote(arguments));
  }
  output.put('\n');
  std::vector<std::vector<std::string>> rows;
  const auto add_row = [&](std::vector<std::string> row) {
    if (!tally.by_rounds) row.erase(row.begin() + 1);
    rows.push_back(std::move(row));
  };
  add_row({"Number", "Rounds", "Graphs", "Example"});
  for (const auto& [key, each] : tally.classes) {
    add_row({key.first == infinite ? "none" : std::to_string(key.first),
             key.second ? std::to_string(*key.second) : "", std::to_string(each.count),
             each.example});
  }
  if (tally.undecided > 0) add_row({"undecided", "", std::to_string(tally.undecided), "-"});
  report::write_table(output, rows);
}

}  // namespace freki::census
