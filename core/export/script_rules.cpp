#include "core/export/script_rules.h"

namespace downhill {
namespace {

QStringList correctionBody(const Problem& problem, Rule rule, bool masked) {
    const RuleDefinition& definition = definitionOf(rule);
    QStringList names;
    QStringList body;
    if (definition.reads(Letter::Z) || definition.reads(Letter::A))
        body << "z, a = forward(x)";
    if (definition.comparison.exists())
        body << comparisonCode(rule);
    for (const ParameterArray& array : arraysOf(problem)) {
        names << array.name;
        body << updateCode(rule, array, masked);
    }
    return QStringList{"global " + names.join(", ")} + body;
}

} // namespace

QString functionNameOf(Rule rule) {
    return nameOf(rule).replace('-', '_');
}

QStringList ruleFunction(const Problem& problem, Rule rule, bool masked) {
    const QString signature = functionNameOf(rule) + (problem.formula() ? "(rate)" : "(x, y, rate)");
    if (goesRowByRow(rule))
        return pythonFunction(signature, {}, correctionBody(problem, rule, masked));
    return pythonFunction(signature, {},
                          ruleLoop(rule, "parameters", problem.formula() ? "gradients()" : "gradients(x, y)",
                                   masked ? "unfrozen" : ""));
}

QStringList memoryStatements(Rule rule) {
    QStringList lines;
    for (const auto& [item, list] : memoriesOf(rule))
        lines << list + " = [np.zeros_like(w) for w in parameters]";
    return lines;
}

QString scheduleCode(Schedule schedule) {
    switch (schedule) {
    case Schedule::Constant: return "rate";
    case Schedule::Step: return "rate * decay**(step // period)";
    case Schedule::Exponential: return "rate * decay**(step / period)";
    case Schedule::Cosine: break;
    }
    return "rate * (1 + np.cos(np.pi * min(step / period, 1))) / 2";
}

QStringList shuffleFunctions() {
    return pythonFunction("mix(bits)", ScriptText::tr("SplitMix64, the source of Downhill's random numbers."),
                          {"bits %= 2**64", "bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64",
                           "bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64",
                           "return bits ^ bits >> 31"}) +
           QStringList{"@lru_cache(maxsize=1)"} +
           pythonFunction("shuffled(seed, epoch)", {},
                          {"order = list(range(X.shape[1]))", "state = mix(mix(seed) + 1 + epoch)",
                           "for i in range(len(order) - 1, 0, -1):", "    state += 0x9E3779B97F4A7C15",
                           "    j = mix(state) % (i + 1)", "    order[i], order[j] = order[j], order[i]",
                           "return order"});
}

} // namespace downhill
