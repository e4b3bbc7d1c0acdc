// The only file that knows oneTBB.
#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#include <tbb/task_scheduler_observer.h>
#include <atomic>
#include <chrono>
#include <thread>

namespace clearspan {
namespace {

const std::thread::id kMainThread = std::this_thread::get_id();

/// Keeps a thread that has run out of work awake for a moment. The parallel steps of an edit are so short, and so close
/// together, that a thread which slept between them would be late for each.
class Lingering : public tbb::task_scheduler_observer {
public:
    /// Call it once the work can be taken up.
    static void noteWork() {
        // An observer sees only the threads that help its maker, and edits are made on the main thread.
        if (std::this_thread::get_id() == kMainThread) {
            // It is never deleted, because the threads outlive every static object.
            static auto* const instance = new Lingering;
            ++instance->m_jobs;
        }
    }

    void on_scheduler_exit(bool isWorker) override {
        constexpr std::chrono::microseconds kLinger(1500);
        const auto end = std::chrono::steady_clock::now() + kLinger;
        for (const unsigned seen = m_jobs; isWorker && m_jobs == seen && std::chrono::steady_clock::now() < end;) {
            std::this_thread::yield();
        }
    }

private:
    Lingering() { observe(); }

    std::atomic<unsigned> m_jobs = 0;
};

}  // namespace

void forEachInParallel(std::size_t count, std::size_t worthSharing, const std::function<void(std::size_t)>& work) {
    if (count >= worthSharing) {
        // Isolated, so that a thread which waits here takes up none of its caller's other work.
        tbb::this_task_arena::isolate([&] {
            tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
                if (i == 0) {
                    Lingering::noteWork();
                }
                work(i);
            });
        });
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        work(i);
    }
}

void doSideBySide(const std::function<void()>& here, const std::function<void()>& elsewhere) {
    tbb::this_task_arena::isolate([&] {
        tbb::task_group group;
        group.run(std::cref(elsewhere));
        Lingering::noteWork();
        try {
            here();
        } catch (...) {
            // `elsewhere` must not outlive what it refers to.
            group.wait();
            throw;
        }
        group.wait();
    });
}

}  // namespace clearspan
