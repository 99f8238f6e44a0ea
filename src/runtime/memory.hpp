#pragma once

#include <cstddef>

namespace freki {

/// The process's resident memory or, where the system doesn't tell that, its peak so far.
std::size_t resident_bytes();

/// Three quarters of the least that the machine, the control groups and the process's limits allow.
std::size_t default_memory_limit();

/// Whether so much more keeps the process within the limit, once it has given back what is free.
bool fits_in_memory(std::size_t more_bytes, std::size_t limit);

}  // namespace freki
