#pragma once

#include <functional>

namespace downhill {

/// Calls `work(0)` … `work(count − 1)` on this thread and on whichever threads of Qt's pool are idle, so it
/// never waits for other jobs to end.
void parallelFor(int count, const std::function<void(int)>& work);

} // namespace downhill
