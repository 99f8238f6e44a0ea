#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "runtime/threads.hpp"

namespace freki {

/// Calls work(index, worker) for each index below `count`, on up to `threads` threads, with
/// `worker` below that. The indices are handed out in rising order. After an exception no further
/// index is, and the first exception is passed on once all calls have ended.
inline void parallel_for(unsigned threads, std::size_t count,
                         const std::function<void(std::size_t, unsigned)>& work) {
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::once_flag has_failed;
  run_on_threads(static_cast<unsigned>(std::min<std::size_t>(threads, count)),
                 [&](unsigned worker) {
                   try {
                     for (std::size_t index = next++; index < count; index = next++)
                       work(index, worker);
                   } catch (...) {
                     next = count;
                     std::call_once(has_failed, [&] { failure = std::current_exception(); });
                   }
                 });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace freki
