#pragma once

#include <cstddef>

namespace freki {

/// 0 where the system doesn't say.
std::size_t resident_bytes();

/// Three quarters of the least that the machine, the control groups and the process's limits allow.
std::size_t default_memory_limit();

/// Gives freed memory back to the system, so that it no longer counts as resident.
void release_free_memory();

}  // namespace freki
