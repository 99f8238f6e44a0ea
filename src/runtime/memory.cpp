#include "runtime/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <mutex>
#include <string>

#include "runtime/control_groups.hpp"

#ifdef __APPLE__
#include <mach/mach.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace freki {
namespace {

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

void lower_to_available(std::size_t& bytes) {
  std::ifstream table("/proc/meminfo");
  for (std::string word; table >> word;) {
    std::size_t kilobytes = 0;
    if (word == "MemAvailable:" && table >> kilobytes) {
      bytes = std::min(bytes, (kilobytes * 1024) + resident_bytes());
    }
  }
}

std::size_t read_default_limit() {
  std::size_t bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  lower_to_available(bytes);
  bytes = std::min(bytes, group_memory_limit().value_or(bytes));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
      bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    }
  }
  return bytes / 4 * 3;
}

}  // namespace

std::size_t resident_bytes() {
#ifdef __APPLE__
  mach_task_basic_info task{};
  mach_msg_type_number_t size = MACH_TASK_BASIC_INFO_COUNT;
  task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&task), &size);
  return task.resident_size;
#else
  std::size_t all_pages = 0;
  if (std::size_t pages = 0; std::ifstream("/proc/self/statm") >> all_pages >> pages)
    return pages * page_bytes();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

std::size_t default_memory_limit() {
  // Reading takes a dozen files, so the graphs of a stream share one reading for a while.
  constexpr std::chrono::seconds lifetime(1);
  static std::mutex mutex;
  static std::chrono::steady_clock::time_point expiry;
  static std::size_t limit = 0;
  const std::scoped_lock lock(mutex);
  if (const auto now = std::chrono::steady_clock::now(); now >= expiry) {
    limit = read_default_limit();
    expiry = now + lifetime;
  }
  return limit;
}

bool fits_in_memory(std::size_t more_bytes, std::size_t limit) {
  if (more_bytes > limit) return false;
  if (resident_bytes() <= limit - more_bytes) return true;
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  return resident_bytes() <= limit - more_bytes;
}

}  // namespace freki
