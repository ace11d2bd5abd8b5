#pragma once

#include "core/algebra/formula.h"
#include "core/model/fitting.h"

#include <variant>

namespace downhill {

/// What is to be minimised: a network's error on some data, or else a typed formula.
class Problem {
public:
    Problem() = default;
    Problem(Fitting fitting) : kind_(std::move(fitting)) {}
    Problem(Formula formula) : kind_(std::move(formula)) {}

    // Either kind answers these.
    int parameterCount() const;
    int rows() const { return hasNetwork() ? data()->rows() : 1; }
    /// Roughly the multiplications in one pass over all rows; budgets for background work are set in these.
    double cost() const;
    /// Says which limit on its size it is past; empty if none.
    QString excess() const;
    /// As in files: w[1,1,2], b[2,1], or a formula's variable.
    QString parameterName(int index) const;
    std::optional<int> parameterNamed(const QString& name) const;
    /// None for a variable.
    std::optional<Place> placeOf(int index) const;
    bool isBias(int index) const;
    /// A point of one is a point of the other.
    bool hasParametersOf(const Problem& other) const;
    /// The same network, on whatever data, or the same formula.
    bool hasModelOf(const Problem& other) const;
    /// The network tells classes apart, rather than fitting amounts.
    bool isClassifier() const { return data() && data()->hasClasses(); }
    bool hasTestRows() const { return data() && data()->test(); }

    bool hasPictures() const { return data() && data()->examples().picture; }
    bool hasNetwork() const { return std::holds_alternative<Fitting>(kind_); }
    /// Null for a network.
    const Formula* formula() const { return std::get_if<Formula>(&kind_); }

    // A formula has no data, a network of no layers, and no penalty.
    const DatasetPtr& data() const { return fittingOrNone().data; }
    const Network& network() const { return fittingOrNone().network; }
    const Penalty& penalty() const { return fittingOrNone().penalty; }
    Loss loss() const { return fittingOrNone().loss; }
    const Conventions& conventions() const { return fittingOrNone().conventions; }
    /// J on so many rows is this many times what it is as a mean with the ½, but for the penalty.
    double errorScale(int rows) const {
        return conventions().errorFactor(loss()) * rows / conventions().divisor(rows);
    }

    // The rest is only for a network.
    Fitting& fitting() { return std::get<Fitting>(kind_); }
    /// The targets that stand for the two classes. An output is read as the nearer of them.
    Interval classes() const;
    bool targetsAddUpToOne() const { return data()->isOneHot() && data()->lowClass() == 0; }
    /// δᴸ is ∂J/∂ŷ · f′(z), as it is not with softmax or a matched loss.
    bool hasPlainOutput() const {
        return !definitionOf(loss()).isMatched() && network().output() != Activation::Softmax;
    }
    /// The same network on the rows held out, with no penalty.
    Problem onTestRows() const { return Fitting{data()->test(), network(), {}, loss(), conventions()}; }

    bool operator==(const Problem&) const = default;

private:
    static const Fitting& none();
    const Fitting& fittingOrNone() const { return hasNetwork() ? std::get<Fitting>(kind_) : none(); }

    std::variant<Fitting, Formula> kind_;
};

} // namespace downhill
