// Building a graph takes no limits, but a large family must end at one all the same. So the caller
// that has limits installs a poll for its thread, and the long loops call it.
#pragma once

#include <functional>
#include <utility>

namespace freki {

class Polling {
 public:
  /// `poll` may throw. It must outlast this object.
  explicit Polling(const std::function<void()>& poll) : outer_(std::exchange(current(), &poll)) {}
  Polling(const Polling&) = delete;
  Polling& operator=(const Polling&) = delete;
  ~Polling() { current() = outer_; }

  /// Calls the thread's poll, if it has one.
  static void poll() {
    if (current() != nullptr) (*current())();
  }

  /// The same for a loop of cheap steps, once in some 60,000 of them.
  static void poll_at(std::size_t step) {
    constexpr std::size_t steps_between_polls = 1U << 16U;
    if ((step + 1) % steps_between_polls == 0) poll();
  }

 private:
  static const std::function<void()>*& current() {
    thread_local const std::function<void()>* poll = nullptr;
    return poll;
  }

  const std::function<void()>* outer_;
};

}  // namespace freki
