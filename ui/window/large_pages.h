// Has the heap grow in large pages, since much of opening a plan is otherwise the system handing out small ones.
#pragma once

namespace clearspan {

/// Call it once, before other threads start. It costs about 10 MiB, so the commands that draw nothing in 3D do without.
void growHeapInLargePages();

}  // namespace clearspan
