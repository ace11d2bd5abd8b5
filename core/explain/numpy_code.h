#pragma once

#include "core/training/plan.h"

/// The lines of NumPy that the code view and the exported script have in common. A batch of n rows is x and
/// y, with a column per row, and biases are columns.
namespace downhill {

/// One layer's weights, or its biases.
struct ParameterArray {
    int layer = 1;
    bool biases = false;
    QString name;
    int rows = 0;
    int columns = 0;
    std::vector<int> indices; ///< into θ, row by row
};

class NetworkCode {
public:
    /// The problem must have a network, and outlive this.
    explicit NetworkCode(const Problem& problem);

    /// Puts layer l's names in place of %in, %W, %b, %z, %a and %delta.
    QString named(QString code, int l) const;
    std::vector<ParameterArray> arrays() const;

    QString sum(int l) const;
    QString activation(int l) const;
    /// The right side of J =, less any penalty.
    QString error() const;
    QString delta(int l) const;
    QString gradient(const ParameterArray& array) const;
    /// What a rule that goes row by row makes of the miss E.
    static QString correction(Rule rule, const ParameterArray& array);

    bool endsInSoftmax() const;

private:
    const Problem& problem_;
    const Network& network_;
};

/// The body of a loop over each array w with its gradient g, momentum m, squares v and counts of updates t.
QStringList ruleCode(Rule rule);

} // namespace downhill
