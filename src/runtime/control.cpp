#include "runtime/control.hpp"

#include <algorithm>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include "runtime/memory.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace freki {
namespace {

constexpr double memory_check_interval = 0.004;
constexpr double progress_interval = 0.2;
constexpr unsigned most_threads = 1024;

/// A job on a cluster may use only some of its machine's cores.
unsigned count_usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&cores));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

unsigned choose_threads(unsigned wanted) {
  static const unsigned cores = count_usable_cores();
  return wanted == 0 ? cores : std::min(wanted, most_threads);
}

}  // namespace

Control::Control(const Options& options)
    : options_(options),
      threads_(choose_threads(options.threads)),
      next_memory_check_(memory_check_interval),
      memory_limit_(options.memory_limit) {}

double Control::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Control::run(Outcome& outcome, const std::function<void()>& search) {
  try {
    search();
  } catch (const LimitReached& reached) {
    outcome.limit = reached.limit;
  } catch (const std::bad_alloc&) {
    outcome.limit = Limit::memory;
  }
  outcome.complete = !outcome.limit;
  outcome.states = states_;
}

void Control::poll() {
  if (options_.interrupt != nullptr && *options_.interrupt) throw LimitReached(Limit::interrupt);
  if (is_out_of_memory_) throw LimitReached(Limit::memory);
  const double now = seconds();
  if (options_.time_limit && now >= *options_.time_limit) throw LimitReached(Limit::time);
  if (now < next_memory_check_) return;

  next_memory_check_ = now + memory_check_interval;
  const std::scoped_lock lock(mutex_);
  check_memory(0);
  if (options_.on_progress && now >= progress_.seconds + progress_interval) {
    progress_.seconds = now;
    progress_.states = states_;
    options_.on_progress(progress_);
  }
}

void Control::make_room(std::size_t bytes) {
  constexpr std::size_t left_to_polling = std::size_t{1} << 20U;
  if (bytes < left_to_polling) return;
  const std::scoped_lock lock(mutex_);
  check_memory(bytes);
}

void Control::check_memory(std::size_t more_bytes) {
  if (!memory_limit_) memory_limit_ = default_memory_limit();
  if (resident_bytes() + more_bytes <= memory_limit_) return;
  release_free_memory();
  if (resident_bytes() + more_bytes <= memory_limit_) return;
  is_out_of_memory_ = true;
  throw LimitReached(Limit::memory);
}

void Control::show(Bounds bounds, bool is_about_rounds) {
  const std::scoped_lock lock(mutex_);
  progress_.bounds = bounds;
  progress_.is_about_rounds = is_about_rounds;
}

void Control::for_each(std::size_t count,
                       const std::function<void(std::size_t, unsigned)>& work) const {
  constexpr double worth_a_thread = 100e-6;
  std::size_t done = 0;
  for (const double start = seconds(); done < count; work(done++, 0)) {
    if (threads_ > 1 && done + 1 < count && seconds() > start + worth_a_thread) break;
  }
  if (done == count) return;

  std::atomic<std::size_t> next = done;
  std::exception_ptr failure;
  std::once_flag has_failed;
  const auto take_turns = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, worker);
    } catch (...) {
      next = count;
      std::call_once(has_failed, [&] { failure = std::current_exception(); });
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (unsigned worker = 1; worker < std::min<std::size_t>(threads_, count - done); ++worker) {
      try {
        helpers.emplace_back(take_turns, worker);
      } catch (const std::system_error&) {
        break;  // The system has no more threads to give, so those that run do it all.
      }
    }
    take_turns(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace freki
