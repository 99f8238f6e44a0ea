#include "api/fingerprint.hpp"

#include <boost/endian/arithmetic.hpp>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

namespace freki::api {

std::string fingerprint_of(const Graph& graph) {
  std::vector<boost::endian::big_uint32_t> numbers{graph.directed() ? 1U : 0U,
                                                   graph.vertex_count()};
  numbers.reserve(2 + (2 * graph.edge_count()));
  for (const auto [from, to] : graph.edges()) numbers.insert(numbers.end(), {from, to});
  const boost::uuids::name_generator_sha1 hash(boost::uuids::uuid{});
  return to_string(hash(numbers.data(), numbers.size() * sizeof(numbers[0])));
}

}  // namespace freki::api
