#pragma once

#include "core/data/examples.h"
#include "core/support/interval.h"

#include <memory>

namespace downhill {

/// The pixels of pictures are all scaled alike, as if they were one input, whose range takes in 0.
enum class Scaling { None, Standard, Range };
template <>
struct Names<Scaling> {
    static constexpr auto all = std::to_array({"none", "standard", "range"});
};

/// An extra input worked out from the scaled ones, so that a small network can draw curved boundaries.
struct Derived {
    enum Kind { Product, Sine };

    Kind kind = Product;
    int first = 0;
    int second = 0; ///< of a product; the same as `first` for a square

    bool operator==(const Derived&) const = default;
};

/// What is done to examples before a network sees them.
struct Preparation {
    Scaling scaling = Scaling::None;
    std::vector<Derived> derived = {};
    double testShare = 0; ///< of the rows, held out from training
    std::uint32_t splitSeed = 1;

    bool operator==(const Preparation&) const = default;
};

class Dataset;
using DatasetPtr = std::shared_ptr<const Dataset>;

/// The training rows of some examples, as a network is fed them. It never changes, so scenes and threads
/// share one by pointer.
class Dataset {
public:
    explicit Dataset(Examples examples, Preparation preparation = {});

    /// All rows, those held out included, in the user's units.
    const Examples& examples() const { return examples_; }
    const Preparation& preparation() const { return preparation_; }
    Scaling scaling() const { return preparation_.scaling; }

    int rows() const { return targets().cols(); }
    /// Where a training row stands among the examples.
    int exampleOf(int row) const { return trainingRows_.empty() ? row : trainingRows_[row]; }
    /// The rows held out, prepared alike; null if there are none.
    const DatasetPtr& test() const { return test_; }
    const std::vector<int>& testExamples() const { return testRows_; }

    /// A fixed thousand of very many training rows, to stand in for them while a run plays; else null.
    const DatasetPtr& sample() const { return sample_; }

    /// The examples' own inputs come first, and then the derived ones.
    int inputCount() const { return inputs().rows(); }
    int ownInputCount() const { return examples_.inputs.rows(); }
    int targetCount() const { return examples_.targets.rows(); }

    const Inputs& inputs() const { return inputs_; }
    const Matrix& targets() const { return test_ ? targets_ : examples_.targets; }
    const Interval& fedExtent(int input) const { return fedExtents_[input]; }

    /// Scales and derives inputs given in the user's units, a column per point.
    Matrix prepared(const Matrix& ownInputs) const;
    /// Only these training rows, as the network is fed them.
    Dataset subset(std::span<const int> rows) const;

    /// Fitted to the training rows alone.
    const Scale& scale(int input) const { return scales_[input]; }
    // Over all the examples, in the user's units.
    const Interval& extent(int input) const { return extents_[input]; }
    double mean(int input) const { return means_[input]; }
    const Interval& targetExtent(int target) const { return targetExtents_[target]; }

    /// Every target is 0 or 1, or else every one is −1 or +1.
    bool hasClasses() const { return hasClasses_; }
    /// That 0 or −1, if some row has it.
    std::optional<double> lowClass() const { return lowClass_; }
    /// There are several targets, and in each row exactly one of them is 1.
    bool isOneHot() const { return isOneHot_; }
    /// 0 unless each row is of exactly one class.
    int classCount() const { return isOneHot_ ? targetCount() : (hasClasses_ && targetCount() == 1 ? 2 : 0); }

private:
    void describeExamples();
    void split();
    void fitScales(const Inputs& training);
    Inputs fed(const Inputs& own) const;

    Examples examples_;
    Preparation preparation_;
    std::vector<int> trainingRows_; ///< empty if all are
    std::vector<int> testRows_;
    DatasetPtr test_;
    DatasetPtr sample_;
    Inputs inputs_;
    Matrix targets_; ///< empty where the examples' own will do
    std::vector<Scale> scales_;
    std::vector<Interval> extents_;
    std::vector<Interval> fedExtents_;
    std::vector<Interval> targetExtents_;
    std::vector<double> means_;
    bool hasClasses_ = true;
    std::optional<double> lowClass_;
    bool isOneHot_ = false;
};

/// So many of `rows` rows in order, or all if there are no more. They are the same each time.
std::vector<int> evenSample(int rows, int most);

} // namespace downhill
