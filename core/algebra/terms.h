#pragma once

#include "core/algebra/tree.h"

#include <optional>

namespace downhill::algebra {

/// Builds sums and products as one does on paper: numbers are gathered in front, and 0 and 1 are not written.
class Terms {
public:
    explicit Terms(Tree& tree);

    Id number(double value) { return make_.number(value + 0.0); } // never −0
    Id call(Op op, Id a, Id b = 0, Id c = 0) { return make_(op, a, b, c); }
    Id plus(Id a, Id b);
    Id minus(Id a, Id b) { return plus(a, negated(b)); }
    Id negated(Id a) { return times(number(-1), a); }
    Id times(Id a, Id b);
    Id over(Id a, Id b);
    Id power(Id base, Id exponent);

    /// Its value, if it is written with numbers alone and is as short as they are.
    std::optional<double> numberIn(Id id);

private:
    /// factor · rest
    struct Term {
        double factor;
        Id rest;
    };

    Term split(Id id);
    Term splitAnew(Id id);
    Id join(const Term& term);
    Id product(Id a, Id b);

    const Tree& tree_;
    Builder make_;
    Id one_;
    std::map<Id, Term> terms_;
};

} // namespace downhill::algebra
