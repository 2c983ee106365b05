#include "sim/replay/replay_writer_thread.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace sandtable::replay {
namespace {

constexpr std::chrono::milliseconds longest_wait{500};

}  // namespace

Scribe::Scribe() : thread_([this] { run(); }) {}

Scribe::~Scribe() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Scribe::attend_to(const std::shared_ptr<Tape>& tape, bool at_once) {
    const std::scoped_lock lock(mutex_);
    auto& tapes = at_once ? urgent_ : waiting_;
    if (std::ranges::find(tapes, tape) != tapes.end()) return;
    tapes.push_back(tape);
    wake_.notify_one();
}

void Scribe::run() {
    using Clock = std::chrono::steady_clock;
    std::unique_lock lock(mutex_);
    Clock::time_point due = Clock::now();
    while (!stopping_ || !urgent_.empty() || !waiting_.empty()) {
        wake_.wait(lock, [&] { return stopping_ || !urgent_.empty() || !waiting_.empty(); });
        wake_.wait_until(lock, due, [&] { return stopping_ || !urgent_.empty(); });
        auto tapes = std::exchange(urgent_, {});
        if (stopping_ || Clock::now() >= due) {
            tapes.insert(tapes.end(), waiting_.begin(), waiting_.end());
            waiting_.clear();
            due = Clock::now() + longest_wait;
        }
        lock.unlock();
        for (const auto& tape : std::exchange(tapes, {})) tape->write_queued();
        lock.lock();
    }
}

}  // namespace sandtable::replay
