// Each thread takes a batch of lines, parses and examines them, and hands in what it found. Batches
// grow while they are quick, so cheap graphs cost few locks and hard ones are shared out one by
// one.

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>

#include "census/survey.hpp"
#include "formats/codecs.hpp"
#include "runtime/threads.hpp"

namespace freki::census {
namespace {

using Take = std::function<void(const Findings&)>;

struct Batch {
  std::size_t place = 0;
  std::size_t lines_before = 0;
  std::string text{};
  Findings findings{};
  std::exception_ptr failure{};
};

void examine_one(const Survey& survey, const io::Input& input, const io::ReadGraph& read,
                 Findings& findings) {
  try {
    survey.examine(read, findings);
  } catch (const InputError& error) {
    if (read.line) input.fail_at(*read.line, error.marked());
    throw InputError(fmt::format("{}: {}", input.name(), error.marked()));
  }
}

class Stream {
 public:
  Stream(const Survey& survey, io::Input& input, const Take& take)
      : survey_(survey), input_(input), take_(take) {
    threads_ = choose_threads(survey.options.threads);
    survey_.options.threads = 1;
  }

  void run() {
    run_on_threads(threads_, [this](unsigned /*worker*/) { work(); });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    using namespace std::chrono_literals;
    constexpr std::size_t most_bytes = std::size_t{1} << 16U;
    for (std::size_t bytes = 1; auto batch = read(bytes);) {
      const auto start = std::chrono::steady_clock::now();
      try {
        io::Input lines(input_.name(), io::text_source(batch->text));
        lines.skip(0, batch->lines_before);
        io::read_nauty(lines, survey_.reading, [&](const io::ReadGraph& each) {
          examine_one(survey_, lines, each, batch->findings);
        });
      } catch (...) {
        batch->failure = std::current_exception();
      }
      const auto spent = std::chrono::steady_clock::now() - start;
      if (spent < 2ms) bytes = std::min(most_bytes, 2 * bytes);
      if (spent > 50ms) bytes = (bytes / 16) + 1;
      hand_in(std::move(*batch));
    }
  }

  /// It waits for the first line only, so a slow producer's graphs are answered as they come.
  std::optional<Batch> read(std::size_t bytes) {
    const std::scoped_lock lock(reading_);
    if (has_ended_ || !wait_for_room()) return std::nullopt;
    Batch batch{batches_read_++, input_.line()};
    try {
      std::size_t length = 0;
      has_ended_ = !input_.peek_line(length);
      const std::string_view buffered = input_.unread();
      length = std::max(length, buffered.substr(0, bytes).rfind('\n') + 1);
      batch.text = buffered.substr(0, length);
      input_.skip(length);
    } catch (...) {
      batch.failure = std::current_exception();
      has_ended_ = true;
    }
    return batch;
  }

  /// Behind one slow graph, only so much may pile up. False after a failure.
  bool wait_for_room() {
    constexpr std::size_t batches_ahead = 256;
    std::unique_lock lock(taking_);
    has_room_.wait(lock, [&] { return failure_ || done_.size() < batches_ahead * threads_; });
    return !failure_;
  }

  void hand_in(Batch batch) {
    const std::scoped_lock lock(taking_);
    batch.text = std::string();
    done_.emplace(batch.place, std::move(batch));
    while (!failure_ && done_.contains(batches_taken_)) {
      const auto next = done_.extract(batches_taken_++);
      failure_ = next.mapped().failure;
      try {
        take_(next.mapped().findings);
      } catch (...) {
        failure_ = std::current_exception();
      }
    }
    has_room_.notify_all();
  }

  Survey survey_;
  io::Input& input_;
  const Take& take_;
  unsigned threads_ = 1;

  /// Guards the input, and these.
  std::mutex reading_;
  std::size_t batches_read_ = 0;
  bool has_ended_ = false;

  /// Guards the rest.
  std::mutex taking_;
  std::condition_variable has_room_;
  std::map<std::size_t, Batch> done_;
  std::size_t batches_taken_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void Survey::run(io::Input& input, const Take& take) const {
  const io::Format& format = io::choose_format(input, reading);
  if (format.read == io::read_nauty) {
    Stream(*this, input, take).run();
    return;
  }
  io::read_graphs(input, reading, [&](const io::ReadGraph& each) {
    Findings findings;
    examine_one(*this, input, each, findings);
    take(findings);
  });
}

}  // namespace freki::census
