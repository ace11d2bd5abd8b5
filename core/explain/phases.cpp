#include "core/explain/phases.h"

namespace downhill {
namespace {

/// Only as much is worked out as the rule looks at.
std::vector<Phase> phasesOfRow(const RuleDefinition& rule) {
    std::vector<Phase> phases{{Phase::TakeRows}};
    if (rule.reads(Letter::Z) || rule.reads(Letter::A))
        phases.push_back({rule.needs == Needs::Line ? Phase::Forward : Phase::Sum, 1});
    if (rule.reads(Letter::A) && rule.needs != Needs::Line)
        phases.push_back({Phase::Prediction, 1});
    if (rule.comparison.exists())
        phases.push_back({Phase::Compare});
    phases.insert(phases.end(), {{Phase::Update}, {Phase::StopTest}});
    return phases;
}

} // namespace

std::vector<Phase> phasesOf(const Problem& problem, Rule rule) {
    if (!problem.hasNetwork())
        return {{Phase::Error}, {Phase::WeightGradient}, {Phase::Update}, {Phase::StopTest}};
    if (goesRowByRow(rule))
        return phasesOfRow(definitionOf(rule));

    const Network& network = problem.network();
    std::vector<Phase> phases{{Phase::TakeRows}};
    for (int l = 1; l <= network.depth(); ++l)
        phases.push_back({Phase::Forward, l});
    phases.push_back({Phase::Error});
    phases.push_back({Phase::OutputDelta, network.depth()});
    for (int l = network.depth() - 1; l >= 1; --l)
        phases.push_back({Phase::HiddenDelta, l});
    if (std::ranges::any_of(network.layers(), &Layer::hasBias))
        phases.push_back({Phase::BiasGradient});
    phases.insert(phases.end(), {{Phase::WeightGradient}, {Phase::Update}, {Phase::StopTest}});
    return phases;
}

Known::Known(std::vector<Phase> phases, int index) : done_(std::move(phases)) {
    done_.erase(done_.begin() + std::clamp<std::ptrdiff_t>(index + 1, 1, std::ssize(done_)), done_.end());
}

Known::Known(std::vector<Phase> phases, int index, std::vector<Symbol> found)
    : Known(std::move(phases), index) {
    pending_ = true;
    found_ = std::move(found);
}

std::optional<Phase> Known::phase() const {
    return done_.empty() ? std::nullopt : std::optional(done_.back());
}

bool Known::has(const Phase& phase) const {
    return done_.empty() || (std::ranges::count(done_, phase) > 0 && !(pending_ && phase == done_.back()));
}

} // namespace downhill
