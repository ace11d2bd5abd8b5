#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace downhill {

/// Lets one thread tell another that its work is no longer wanted. Copies share one flag.
class Cancel {
public:
    void request() const { *flag_ = true; }
    bool requested() const { return flag_->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

/// Is told now and then what share of some long work is done. It may throw to end that work.
using ShareDone = std::function<void(double)>;

} // namespace downhill
