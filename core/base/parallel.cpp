// The only file that knows oneTBB.
#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace clearspan {

void forEachInParallel(std::size_t count, std::size_t worthSharing, const std::function<void(std::size_t)>& work) {
    if (count >= worthSharing) {
        // Isolated, so that a thread which waits here takes up none of its caller's other work.
        tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, work); });
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        work(i);
    }
}

}  // namespace clearspan
