#include <maeul/workshop/parallel.hpp>

#include <atomic>
#include <future>
#include <thread>

namespace maeul::workshop {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& job) {
    forEachOnThreads(1, count, job);
}

void forEachOnThreads(std::size_t threadsPerCore, std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            job(i);
    };
    std::vector<std::future<void>> helpers;
    const std::size_t threads = std::min<std::size_t>(count, threadsPerCore * std::thread::hardware_concurrency());
    while (helpers.size() + 1 < threads)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace maeul::workshop
