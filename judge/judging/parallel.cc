#include "judging/parallel.h"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "base/terminal.h"

namespace judge {

void for_each_index(size_t count, std::string_view label, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    std::mutex showing;
    ProgressBar progress;
    size_t done = 0;
    const auto take_turns = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                throw;
            }
            const std::lock_guard lock(showing);
            progress.show(static_cast<double>(++done) / static_cast<double>(count), label);
        }
    };
    std::vector<std::future<void>> workers(std::min<size_t>(count, std::max(1U, std::thread::hardware_concurrency())));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, take_turns);
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace judge
