#include "census/tally.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "graph/text.hpp"
#include "io/json_reader.hpp"
#include "io/json_writer.hpp"
#include "table/words.hpp"

namespace freki::census {
namespace {

constexpr std::string_view format_name = "freki-census";
constexpr std::size_t format_version = 1;

std::vector<std::string> read_labels(const std::optional<io::Json>& list) {
  std::vector<std::string> labels;
  for (std::size_t i = 0; list && i < list->size(); ++i) labels.emplace_back((*list)[i].label());
  return labels;
}

Tally read_tally(const io::Json& json) {
  json.require_format(format_name, format_version);
  const io::Json game = json.require("game");
  Tally tally{game.blame([name = game.text()] { return &table::find_game(name); })};
  const io::Json rules = json.require("rules");
  rules.allow_only({"may_stay", "lazy", "start", "evader"});
  const auto is_set = [&](std::string_view name) {
    return rules.find(name) && rules.require(name).flag();
  };
  tally.rules = {is_set("may_stay"), is_set("lazy"), read_labels(rules.find("start")),
                 read_labels(rules.find("evader"))};
  tally.by_rounds = json.require("by").text() == "rounds";
  tally.undecided = json.require("undecided").number();
  tally.is_cut_off = json.require("cut_off").flag();
  const io::Json counts = json.require("counts");
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const io::Json row = counts[i];
    const auto rounds =
        tally.by_rounds ? std::optional(row.require("rounds").number()) : std::nullopt;
    tally.classes[{row.require("number").number(), rounds}].add(row.require("count").number(),
                                                                row.require("example").text());
  }
  if (json.require("graphs").number() != tally.graphs()) json.fail("the counts don't add up");
  return tally;
}

/// The same for two tallies exactly when they answer one question.
std::string describe_question(const Tally& tally) {
  std::string text(tally.game->name);
  if (tally.rules.may_stay) text += " --may-stay";
  if (tally.rules.lazy) text += " --lazy";
  for (const auto& [flag, labels] :
       {std::pair("start", tally.rules.start), {"evader", tally.rules.evader}}) {
    std::set<std::string_view> sorted;
    for (const std::string& label : labels) sorted.insert(io::trim(label));
    if (!sorted.empty()) text += fmt::format(" --{} {}", flag, fmt::join(sorted, ","));
  }
  return tally.by_rounds ? text + " --by rounds" : text;
}

}  // namespace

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
}

void write_tally(io::Output& output, const Tally& tally) {
  const Labels none;
  io::JsonWriter json(output, none);
  const auto write_labels = [&](std::string_view name, const std::vector<std::string>& labels) {
    if (!labels.empty())
      json.key(name).list(labels, [&](const std::string& label) { json.text(label); });
  };
  json.object([&] {
    json.key("format").text(format_name);
    json.key("version").number(format_version);
    json.key("game").text(tally.game->name);
    json.key("rules").object([&] {
      if (tally.rules.may_stay) json.key("may_stay").flag(true);
      if (tally.rules.lazy) json.key("lazy").flag(true);
      write_labels("start", tally.rules.start);
      write_labels("evader", tally.rules.evader);
    });
    json.key("by").text(tally.by_rounds ? "rounds" : "number");
    json.key("graphs").number(tally.graphs());
    json.key("undecided").number(tally.undecided);
    json.key("cut_off").flag(tally.is_cut_off);
    json.key("complete").flag(!tally.is_cut_off && tally.undecided == 0);
    json.key("counts").list(tally.classes, [&](const auto& entry) {
      json.object([&] {
        json.key("number").number(entry.first.first);
        if (tally.by_rounds) json.key("rounds").number(entry.first.second);
        json.key("count").number(entry.second.count);
        json.key("example").text(entry.second.example);
      });
    });
  });
  output.put('\n');
}

void describe_tally(io::Output& output, const Tally& tally) {
  output.print("Census of {}: {}{}\n\n", describe_question(tally), counted(tally.graphs(), "graph"),
               tally.is_cut_off ? ", before the stream was cut off" : "");
  std::vector<std::vector<std::string>> rows;
  const auto add_row = [&](std::vector<std::string> row) {
    if (!tally.by_rounds) row.erase(row.begin() + 1);
    rows.push_back(std::move(row));
  };
  add_row({"Number", "Rounds", "Graphs", "Example"});
  for (const auto& [key, each] : tally.classes) {
    add_row({std::to_string(key.first), std::to_string(key.second.value_or(0)),
             std::to_string(each.count), each.example});
  }
  if (tally.undecided > 0) add_row({"undecided", "", std::to_string(tally.undecided), "-"});
  table::write_table(output, rows);
}

void merge(Tally& total, io::Input& shard) {
  io::JsonReader reader(shard);
  bool has_any = false;
  while (const auto json = reader.next()) {
    const Tally tally = read_tally(*json);
    if (tally.is_cut_off) json->fail("this shard was cut off; run it again");
    if (total.game == nullptr) total = {tally.game, tally.rules, tally.by_rounds};
    if (describe_question(tally) != describe_question(total)) {
      json->fail(fmt::format("this shard is of {}, and those before it of {}",
                             quote(describe_question(tally)), quote(describe_question(total))));
    }
    total.add(tally);
    has_any = true;
  }
  if (!has_any) shard.fail("this shard is empty, so it was cut off; run it again");
}

}  // namespace freki::census
