// The only file that knows oneTBB.
#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#include <tbb/task_scheduler_observer.h>
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

namespace clearspan {
namespace {

/// Keeps a thread that has run out of work awake for a moment. The parallel steps of an edit are so short, and so close
/// together, that a thread which slept between them would be late for each.
class Lingering : public tbb::task_scheduler_observer {
public:
    Lingering() { observe(); }
    ~Lingering() override { observe(false); }
    Lingering(const Lingering&) = delete;
    Lingering& operator=(const Lingering&) = delete;

    /// Call it once the work can be taken up.
    static void noteWork() {
        // Each of our own threads has an arena, in which it comes first. An observer sees only its maker's arena.
        if (tbb::this_task_arena::current_thread_index() == 0) {
            thread_local const auto ofThisThread = std::make_unique<Lingering>();
        }
        ++jobs();
    }

    void on_scheduler_exit(bool isWorker) override {
        constexpr std::chrono::microseconds kLinger(1500);
        const auto end = std::chrono::steady_clock::now() + kLinger;
        for (const unsigned seen = jobs(); isWorker && jobs() == seen && std::chrono::steady_clock::now() < end;) {
            std::this_thread::yield();
        }
    }

private:
    static std::atomic<unsigned>& jobs() {
        static std::atomic<unsigned> count = 0;
        return count;
    }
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
