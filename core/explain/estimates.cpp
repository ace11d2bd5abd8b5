#include "core/explain/estimates.h"

namespace downhill {

QString estimateMark(const Frame& frame) {
    return frame.sample && frame.predictions.count < frame.problem().rows() ? QStringLiteral("≈") : QString();
}

double bestKnownLoss(const Frame& frame) {
    return frame.sample ? frame.predictions.loss : frame.loss;
}

double lossAfterEpoch(const Frame& frame) {
    return frame.sample ? frame.next->after.watch.loss() : frame.next->lossAfter;
}

} // namespace downhill
