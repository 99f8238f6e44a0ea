#include "api/proof_json.hpp"

#include <bit>

#include "api/strategy_json.hpp"

namespace freki::api {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

void write_numbers(io::JsonWriter& json, std::span<const std::uint32_t> numbers) {
  json.list(numbers, [&](std::uint32_t number) { json.number(number); });
}

void write_lists(io::JsonWriter& json, std::string_view name, const VertexLists& lists) {
  if (lists.empty()) return;
  json.key(name).array([&] {
    for (std::size_t index = 0; index < lists.size(); ++index) write_numbers(json, lists[index]);
  });
}

/// All get as many digits as the largest needs.
void write_sets(io::JsonWriter& json, const VertexSets& sets) {
  if (sets.empty()) return;
  std::size_t bits = 1;
  for (std::size_t index = 0; index < sets.size(); ++index) {
    for (std::size_t word = (bits - 1) / 64; word < sets[index].size(); ++word) {
      if (sets[index][word] != 0)
        bits = std::max<std::size_t>(
            bits, (64 * word) + static_cast<std::size_t>(std::bit_width(sets[index][word])));
    }
  }
  std::string text((bits + 3) / 4, '0');
  json.key("sets").array([&] {
    for (std::size_t index = 0; index < sets.size(); ++index) {
      for (std::size_t digit = 0; digit < std::min(text.size(), 16 * sets[index].size()); ++digit) {
        text[text.size() - 1 - digit] =
            hex_digits[(sets[index][digit / 16] >> (4 * (digit % 16))) & 15U];
      }
      json.text(text);
    }
  });
}

std::vector<std::uint32_t> read_numbers(const io::Json& json) {
  std::vector<std::uint32_t> numbers(json.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t number = json[i].number();
    if (number > UINT32_MAX) json[i].fail("this number is too large for a proof");
    numbers[i] = static_cast<std::uint32_t>(number);
  }
  return numbers;
}

VertexLists read_lists(const std::optional<io::Json>& json) {
  VertexLists lists;
  for (std::size_t i = 0; json && i < json->size(); ++i) lists.push_back(read_numbers((*json)[i]));
  return lists;
}

VertexSets read_sets(const std::optional<io::Json>& json) {
  if (!json || json->size() == 0) return {};
  const std::size_t length = (*json)[0].text().size();
  VertexSets sets(4 * length);
  for (std::size_t index = 0; index < json->size(); ++index) {
    const std::string_view text = (*json)[index].text();
    if (text.size() != length) (*json)[index].fail("the sets differ in length");
    sets.push_back(std::span<const Vertex>());
    for (std::size_t digit = 0; digit < length; ++digit) {
      const std::size_t value = hex_digits.find(text[length - 1 - digit]);
      if (value == std::string_view::npos)
        (*json)[index].fail("a set is written in the digits 0 to 9 and a to f");
      sets[index][digit / 16] |= std::uint64_t{value} << (4 * (digit % 16));
    }
  }
  return sets;
}

Certificate read_certificate(const io::Json& json) {
  json.allow_only({"kind", "team", "rounds", "minor", "symmetries", "lists", "sets", "values"});
  Certificate certificate{certificate_kind_named(json.require("kind").text()),
                          json.require("team").number(),
                          std::nullopt,
                          read_lists(json.find("minor")),
                          read_lists(json.find("symmetries")),
                          read_lists(json.find("lists")),
                          read_sets(json.find("sets"))};
  if (const auto rounds = json.find("rounds")) certificate.rounds = rounds->number();
  if (const auto values = json.find("values")) certificate.values = read_numbers(*values);
  return certificate;
}

std::vector<Certificate> read_certificates(const io::Json& owner) {
  const io::Json list = owner.require("certificates");
  std::vector<Certificate> certificates(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) certificates[i] = read_certificate(list[i]);
  return certificates;
}

void write_certificates(io::JsonWriter& json, const std::vector<Certificate>& certificates) {
  json.key("certificates").list(certificates, [&](const Certificate& certificate) {
    json.object([&] {
      json.key("kind").text(name_of(certificate.kind));
      json.key("team").number(certificate.team);
      json.key("rounds").number(certificate.rounds);
      write_lists(json, "minor", certificate.minor);
      write_lists(json, "symmetries", certificate.symmetries);
      write_lists(json, "lists", certificate.lists);
      write_sets(json, certificate.sets);
      if (!certificate.values.empty()) write_numbers(json.key("values"), certificate.values);
    });
  });
}

void write_team_proof(io::JsonWriter& json, const TeamProof& team) {
  json.object([&] {
    json.key("pursuers").number(team.pursuers);
    json.key("least_rounds").number(team.proof.least_rounds);
    write_certificates(json, team.proof.certificates);
    if (team.strategy) write_strategy(json.key("strategy"), *team.strategy);
  });
}

}  // namespace

void write_proof(io::JsonWriter& json, const Answer& answer) {
  const Proof& proof = answer.outcome.proof.value();
  json.object([&] {
    json.key("lower").number(proof.lower);
    json.key("least_rounds").number(proof.least_rounds);
    write_certificates(json, proof.certificates);
    if (!answer.other_teams.empty())
      json.key("teams").list(answer.other_teams,
                             [&](const TeamProof& team) { write_team_proof(json, team); });
    if (!answer.upper_strategy) return;
    json.key("upper").object([&] {
      json.key("pursuers").number(answer.outcome.bounds.upper);
      write_strategy(json.key("strategy"), *answer.upper_strategy);
    });
  });
}

Proof read_proof(const io::Json& json) {
  Proof proof{json.require("lower").number()};
  if (const auto rounds = json.find("least_rounds")) proof.least_rounds = rounds->number();
  proof.certificates = read_certificates(json);
  return proof;
}

TeamProof read_team_proof(const io::Json& json, const Rules& rules, const Labels& labels) {
  json.allow_only({"pursuers", "least_rounds", "certificates", "strategy"});
  TeamProof team{json.require("pursuers").number(), {.certificates = read_certificates(json)}};
  if (const auto rounds = json.find("least_rounds")) team.proof.least_rounds = rounds->number();
  if (const auto strategy = json.find("strategy"))
    team.strategy = read_strategy(*strategy, rules, labels);
  return team;
}

void write_premises(io::JsonWriter& json, const cops::Premises& premises, std::size_t team) {
  json.object([&] {
    json.key("pursuers").number(team);
    write_certificates(json, premises.certificates);
    write_strategy(json.key("strategy"), premises.strategy);
  });
}

cops::Premises read_premises(const io::Json& json, const Rules& rules, const Labels& labels) {
  if (!std::holds_alternative<cops::Rules>(rules)) json.fail("only the game of cops has premises");
  return {read_certificates(json),
          std::get<cops::Strategy>(read_strategy(json.require("strategy"), rules, labels))};
}

}  // namespace freki::api
