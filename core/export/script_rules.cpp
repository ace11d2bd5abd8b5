#include "core/export/script_rules.h"

#include <QRegularExpression>

namespace downhill {
namespace {

bool ruleReads(Rule rule, const QString& name) {
    return !goesRowByRow(rule) && ruleCode(rule).join(' ').contains(QRegularExpression("\\b" + name + "\\b"));
}

QStringList correctionBody(const Problem& problem, Rule rule, bool masked) {
    QStringList names;
    QStringList body{"z, a = forward(x)", "E = y - a"};
    for (const ParameterArray& array : arraysOf(problem)) {
        names << array.name;
        body << NetworkCode::correction(rule, array) + (masked ? " * free_" + array.name : QString());
    }
    return QStringList{"global " + names.join(", ")} + body;
}

} // namespace

QString pythonNameOf(Rule rule) {
    return nameOf(rule).replace('-', '_');
}

QStringList ruleFunction(const Problem& problem, Rule rule, bool masked) {
    const QString signature = pythonNameOf(rule) + (problem.formula ? "(rate)" : "(x, y, rate)");
    if (goesRowByRow(rule))
        return pythonFunction(signature, {}, correctionBody(problem, rule, masked));
    QString items = "w, g";
    QString lists = problem.formula ? "parameters, gradients()" : "parameters, gradients(x, y)";
    for (const auto& [item, list] :
         {std::pair{", m", ", momenta"}, {", v", ", squares"}, {", t", ", counts"}})
        if (ruleReads(rule, QString(item).right(1))) {
            items += item;
            lists += list;
        }
    QStringList update = ruleCode(rule);
    if (masked) {
        // What a rule remembers of a frozen parameter must hold still too.
        static const QRegularExpression array(R"(\b([wmvt])\b(\[:\])?)");
        update.replaceInStrings(array, "\\1[free]").prepend("g = g[free]");
        items += ", free";
        lists += ", unfrozen";
    }
    return pythonFunction(signature, {},
                          QStringList{"for " + items + " in zip(" + lists + "):"} + indented(update));
}

QStringList memoryStatements(Rule rule) {
    QStringList lines;
    if (ruleReads(rule, "m"))
        lines << "momenta = [np.zeros_like(w) for w in parameters]";
    if (ruleReads(rule, "v"))
        lines << "squares = [np.zeros_like(w) for w in parameters]";
    if (ruleReads(rule, "t"))
        lines << "counts = [np.zeros_like(w) for w in parameters]";
    return lines;
}

std::vector<std::pair<QString, double>> tuningIn(Rule rule, const Tuning& tuning) {
    std::vector<std::pair<QString, double>> constants{{"beta1", tuning.beta1},
                                                      {"beta2", tuning.beta2},
                                                      {"nu1", tuning.nu1},
                                                      {"nu2", tuning.nu2},
                                                      {"eps", tuning.epsilon}};
    std::erase_if(constants, [rule](const auto& constant) { return !ruleReads(rule, constant.first); });
    return constants;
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
