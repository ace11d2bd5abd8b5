#pragma once

#include "core/model/matrix.h"
#include "core/support/interval.h"
#include "core/support/names.h"

#include <array>
#include <memory>

namespace downhill {

enum class Scaling { None, Standard, Range };
template <>
struct Names<Scaling> {
    static constexpr std::array all{"none", "standard", "range"};
};

/// Rows as the user knows them, in their own units.
struct Examples {
    QString name;
    Matrix inputs;           ///< a matrix row per input, a column per example
    Matrix targets;          ///< likewise
    QStringList inputNames;  ///< one each, or none at all
    QStringList targetNames; ///< one each, or none at all
    QStringList classNames;  ///< what the targets 0 and 1 stand for, if known
};

/// How one input is scaled on its way to the network.
struct Scale {
    double centre = 0;
    double spread = 1;

    double apply(double raw) const { return (raw - centre) / spread; }
};

/// Examples ready for training. It never changes, so scenes and threads share one by pointer.
class Dataset {
public:
    explicit Dataset(Examples examples, Scaling scaling = Scaling::None);

    const Examples& examples() const { return examples_; }
    int rows() const { return examples_.inputs.columns(); }
    int inputCount() const { return examples_.inputs.rows(); }
    int targetCount() const { return examples_.targets.rows(); }

    /// What the network is fed.
    const Matrix& inputs() const { return scaling_ == Scaling::None ? examples_.inputs : scaledInputs_; }
    const Matrix& targets() const { return examples_.targets; }

    Scaling scaling() const { return scaling_; }
    const Scale& scale(int input) const { return scales_[input]; }
    // In the user's units.
    const Interval& extent(int input) const { return extents_[input]; }
    double mean(int input) const { return means_[input]; }
    const Interval& targetExtent(int target) const { return targetExtents_[target]; }

    /// Only these rows, as the network is fed them.
    Dataset subset(std::span<const int> rows) const;

    /// Every target is 0 or 1.
    bool hasClasses() const { return hasClasses_; }
    /// There are several targets, and in each row exactly one of them is 1.
    bool isOneHot() const { return isOneHot_; }

private:
    Examples examples_;
    Scaling scaling_;
    std::vector<Scale> scales_;
    std::vector<Interval> extents_;
    Vector means_;
    std::vector<Interval> targetExtents_;
    Matrix scaledInputs_;
    bool hasClasses_ = true;
    bool isOneHot_ = false;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

} // namespace downhill
