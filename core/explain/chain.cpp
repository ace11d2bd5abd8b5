#include "core/explain/chain.h"

#include "core/explain/network_lines.h"
#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/support/noise.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct ChainText {
    Q_DECLARE_TR_FUNCTIONS(ChainText)
};

constexpr std::size_t mostPaths = 24;

/// From the output back to the first neuron: the miss, and then a slope and a weight for each layer crossed.
Expression productAlong(const Frame& frame, int firstLayer, const std::vector<int>& neurons) {
    const Quantities q(frame);
    const int last = frame.problem().network().depth();
    // Where the output's δ is not a miss times a slope, a path starts from that δ as a whole.
    const bool plain = frame.problem().hasPlainOutput();
    const Expression delta = q.delta(last, neurons.back());
    const bool turned = frame.problem().conventions().delta == DeltaSign::Descent;
    Expression product = plain ? outputBlame(frame, neurons.back()) : (turned ? -delta : delta);
    for (int l = last; l > firstLayer; --l) {
        if (plain || l < last)
            product = product * q.slope(l, neurons[l - firstLayer]);
        product = product * q.parameter({l, neurons[l - firstLayer], neurons[l - firstLayer - 1]});
    }
    return product;
}

/// Counts like an odometer; false once every path has been visited.
bool nextPath(const Network& network, int firstLayer, std::vector<int>& neurons) {
    for (std::size_t i = neurons.size() - 1; i > 0; --i) {
        if (++neurons[i] < network.width(firstLayer + static_cast<int>(i)))
            return true;
        neurons[i] = 0;
    }
    return false;
}

} // namespace

Math chainFormula() {
    const Symbol error{Symbol::Error};
    const Symbol a{Symbol::Activation};
    const Symbol z{Symbol::Sum};
    const Symbol w{Symbol::Weight};
    const Expression product =
        Expression(Symbol::derivative(error, a)) * Symbol::derivative(a, z) * Symbol::derivative(z, w);
    return math::equation(Symbol::derivative(error, w), product.symbols());
}

Chain chainOf(const Frame& frame, int index) {
    const Network& network = frame.problem().network();
    const Quantities q(frame);
    const Place place = network.placeOf(index);
    const auto [l, j, k] = place;
    const Quantity blame = q.blame(l, j);
    const Quantity slope{Symbol::derivative(q.a(l, j).symbol, q.z(l, j).symbol), q.slope(l, j).value,
                         Role::Plain, Part::ofNeuron(l, j)};
    const Quantity input{Symbol::derivative(q.z(l, j).symbol, q.parameter(index).symbol),
                         place.isBias() ? writtenSign(frame.problem(), index) : q.a(l - 1, k).value,
                         Role::Plain, Part::ofParameter(index)};
    const Line inputLine{input, place.isBias() ? Expression(input.value) : Expression(q.a(l - 1, k))};
    if (l == network.depth() && !frame.problem().hasPlainOutput()) {
        Line delta = deltaLine(frame, l, j);
        if (frame.problem().conventions().delta == DeltaSign::Descent) {
            delta.result.value = -delta.result.value;
            delta.expression = -delta.expression;
        }
        delta.result.symbol = Symbol::derivative(q.rowErrorSymbol(), q.z(l, j).symbol);
        return {{q.rowGradient(index), Expression(delta.result) * input}, {delta, inputLine}, {}};
    }
    Chain chain{{q.rowGradient(index), Expression(blame) * slope * input}, {}, {}};

    std::vector<int> neurons(network.depth() - l + 1);
    neurons.front() = j;
    if (l == network.depth()) {
        chain.factors.push_back({blame, productAlong(frame, l, neurons)});
    } else {
        std::vector<Expression> shares;
        double listed = 0;
        do {
            const Expression product = productAlong(frame, l, neurons);
            const Quantity share{Symbol::words(ChainText::tr("path %1").arg(chain.paths.size() + 1)),
                                 product.exactly(), Role::Gradient};
            chain.paths.push_back({neurons, {share, product}});
            shares.emplace_back(share);
            listed = unlessNoise(listed + share.value, listed);
            chain.hasMorePaths = nextPath(network, l, neurons);
        } while (chain.hasMorePaths && chain.paths.size() < mostPaths);
        if (chain.hasMorePaths)
            shares.emplace_back(Quantity{Symbol::words(ChainText::tr("the other paths")),
                                         unlessNoise(blame.value - listed, listed), Role::Gradient});
        chain.factors.push_back({blame, Expression::sum(shares)});
    }
    chain.factors.push_back({slope, slopeExpression(frame, l, j)});
    chain.factors.push_back(inputLine);
    return chain;
}

} // namespace downhill
