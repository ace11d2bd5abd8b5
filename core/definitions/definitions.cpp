#include "core/definitions/activation_list.h"
#include "core/definitions/loss_list.h"
#include "core/definitions/rule_list.h"

namespace downhill {
namespace {

template <class Definition, std::size_t count>
constexpr std::array<const char*, count> namesIn(const std::array<const Definition*, count>& all) {
    std::array<const char*, count> names{};
    std::ranges::transform(all, names.begin(), &Definition::name);
    return names;
}

static_assert(std::ranges::all_of(definitions::everyRule,
                                  [](const RuleDefinition* rule) {
                                      const Term& update = rule->update;
                                      return (update.kind() == Term::Add ||
                                              update.kind() == Term::Subtract) &&
                                             update.operand(0).is(Letter::W);
                                  }),
              "a rule's update is w + … or w − …");

static_assert(static_cast<int>(Activation::Softplus) == 5, "scenes know the first six by their places");

} // namespace

constinit const decltype(activationDefinitions) activationDefinitions = definitions::everyActivation;
constinit const decltype(lossDefinitions) lossDefinitions = definitions::everyLoss;
constinit const decltype(ruleDefinitions) ruleDefinitions = definitions::everyRule;

constinit const Names<Activation>::List Names<Activation>::all = namesIn(definitions::everyActivation);
constinit const Names<Loss>::List Names<Loss>::all = namesIn(definitions::everyLoss);
constinit const Names<Rule>::List Names<Rule>::all = namesIn(definitions::everyRule);

} // namespace downhill
