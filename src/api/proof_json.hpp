// Proofs and premises as JSON. docs/proofs.md describes them.
#pragma once

#include "api/games.hpp"
#include "io/json_reader.hpp"
#include "io/json_writer.hpp"

namespace freki::api {

/// The answer has a proof.
void write_proof(io::JsonWriter& json, const Answer& answer);

/// All but the field "upper". Only the types are checked here.
Proof read_proof(const io::Json& json);
TeamProof read_team_proof(const io::Json& json, const Rules& rules, const Labels& labels);

/// `team` is the one that they show to win.
void write_premises(io::JsonWriter& json, const cops::Premises& premises, std::size_t team);
cops::Premises read_premises(const io::Json& json, const Rules& rules, const Labels& labels);

}  // namespace freki::api
