#include "core/export/script_parts.h"

#include "core/export/python_formula.h"
#include "core/scene/json_text.h"

namespace downhill {
namespace {

/// The code view keeps to the textbook's forms. A whole run can meet sums that those do not survive.
QStringList sturdyActivation(const NetworkCode& code, Activation f, int l) {
    if (f == Activation::Softmax)
        return {code.named("e = np.exp(%z - %z.max(axis=0))", l), code.named("%a = e / e.sum(axis=0)", l)};
    if (!isThreshold(f))
        return {code.activation(l)};
    return {code.named("%z = np.where(np.abs(%z) <= ", l) + json::of(tieWidth) + code.named(", 0, %z)  ", l) +
                pythonComment(ScriptText::tr("a sum this close to 0 is 0 by pencil")),
            code.activation(l)};
}

QStringList errorBody(const Problem& problem, const NetworkCode& code) {
    const int last = problem.network().depth();
    QStringList body{"n = x.shape[1]", code.named("%z, %a = forward(x)", last) + (last > 1 ? "[-2:]" : "")};
    if (definitionOf(problem.loss()).isMatched() && problem.network().output() == Activation::Softmax)
        body << code.named("%z = %z - %z.max(axis=0)", last);
    return body << "return " + code.error(true);
}

QStringList penaltyFunction(const Problem& problem, const NetworkCode& code) {
    QStringList weights;
    for (int l = 1; l <= problem.network().depth(); ++l)
        weights << code.named("%W", l);
    QStringList terms;
    if (problem.penalty().l1 != 0)
        terms << "l1 * np.sum(np.abs(w))";
    if (problem.penalty().l2 != 0)
        terms << "l2 / 2 * np.sum(w**2)";
    return pythonFunction("penalty()", {},
                          {"return sum(" + terms.join(" + ") + " for w in [" + weights.join(", ") + "])"});
}

QStringList networkFunctions(const Problem& problem, bool withGradients) {
    const NetworkCode code(problem);
    const int last = problem.network().depth();
    QStringList forward;
    QStringList results;
    for (int l = 1; l <= last; ++l) {
        forward << code.sum(l) << sturdyActivation(code, problem.network().layer(l).activation, l);
        results << code.named("%z, %a", l);
    }
    QStringList lines = pythonFunction(
        "forward(x)", ScriptText::tr("Each layer's sums and activations. x has a column for each example."),
        forward << "return " + results.join(", "));
    lines << pythonFunction(
        "error(x, y)",
        !definitionOf(problem.loss()).isMatched()
            ? QString()
            : ScriptText::tr("The error is worked out from the sums, so that it never needs log(0)."),
        errorBody(problem, code));
    if (problem.penalty().any())
        lines << penaltyFunction(problem, code);
    if (!withGradients)
        return lines;
    QStringList backward{"n = x.shape[1]", results.join(", ") + " = forward(x)"};
    for (int l = last; l >= 1; --l)
        backward << code.delta(l);
    QStringList gradients;
    for (const ParameterArray& array : code.arrays()) {
        backward << code.gradient(array);
        gradients << 'd' + array.name;
    }
    return lines << pythonFunction("gradients(x, y)", ScriptText::tr("Backpropagation."),
                                   backward << "return [" + gradients.join(", ") + ']');
}

QStringList formulaFunctions(const Formula& formula) {
    const PythonFormula python = inPython(formula);
    const QString variables = python.variables.join(", ");
    QStringList lines = pythonFunction("error(" + variables + ')', {}, python.value);
    if (python.settles)
        lines << pythonFunction(
            "settled(slope)",
            ScriptText::tr("Where the chain rule gives 0/0, as at the tip of a cone, the slope counts as 0."),
            {"return 0.0 if np.isnan(slope) else slope"});
    return lines << pythonFunction(
               "gradients()", ScriptText::tr("The formula's derivative by each variable."),
               QStringList{variables + (python.variables.size() > 1 ? " = point" : " = point[0]")} +
                   python.gradient);
}

/// The body of a function that turns the user's inputs into the network's; empty if they are the same.
QStringList preparationBody(const Dataset& data) {
    QStringList body;
    if (data.scaling() != Scaling::None) {
        const bool standard = data.scaling() == Scaling::Standard;
        const QString centre = standard ? "mean" : "least";
        const QString spread = standard ? "std" : "span";
        std::vector<double> centres;
        std::vector<double> spreads;
        for (int k = 0; k < data.ownInputCount(); ++k) {
            centres.push_back(data.scale(k).centre);
            spreads.push_back(data.scale(k).spread);
        }
        body << centre + " = np.array(" + json::of(centres) + ")  " +
                    pythonComment(ScriptText::tr("of the training rows"))
             << spread + " = np.array(" + json::of(spreads) + ')'
             << "x = ((x.T - " + centre + ") / " + spread + ").T";
    }
    QStringList derived;
    for (const auto& [kind, first, second] : data.preparation().derived)
        derived << (kind == Derived::Sine ? QString("np.sin(x[%1])").arg(first)
                                          : QString("x[%1] * x[%2]").arg(first).arg(second));
    if (!derived.isEmpty())
        body << "x = np.vstack([x, " + derived.join(", ") + "])";
    return body;
}

} // namespace

QString pythonComment(const QString& words) {
    return "# " + words.simplified();
}

QStringList indented(QStringList lines) {
    for (QString& line : lines)
        line.prepend(line.isEmpty() ? "" : "    ");
    return lines;
}

QStringList pythonFunction(const QString& signature, const QString& comment, const QStringList& body) {
    const QStringList remark = comment.isEmpty() ? QStringList() : QStringList{pythonComment(comment)};
    return QStringList{"def " + signature + ':'} + indented(remark + body) + QStringList{"", ""};
}

QString pythonArray(const QString& name, int rows, int columns, const std::function<double(int, int)>& at) {
    const bool asText = 1.0 * rows * columns > 2000;
    const QByteArray opening = name.toUtf8() + (asText ? " = np.loadtxt(\"\"\"\n" : " = np.array([[");
    const QByteArray between = asText ? "\n" : "],\n" + QByteArray(opening.size() - 1, ' ') + '[';
    QByteArray text = opening;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            text += column > 0 ? (asText ? " " : ", ") : (row > 0 ? between.constData() : "");
            const json::Text number = json::of(at(row, column));
            // An array of whole numbers could not take a step.
            text += asText || number.contains('.') || number.contains('e') ? number : number + ".0";
        }
    return text + (asText ? "\n\"\"\".splitlines(), ndmin=2)" : "]])");
}

std::vector<ParameterArray> arraysOf(const Problem& problem) {
    if (problem.hasNetwork())
        return NetworkCode(problem).arrays();
    return {{.name = "point", .indices = Training().freeParameters(problem.parameterCount())}};
}

QStringList modelFunctions(const Problem& problem, bool withGradients) {
    if (problem.formula())
        return formulaFunctions(*problem.formula());
    QStringList lines;
    if (QStringList body = preparationBody(*problem.data()); !body.isEmpty())
        lines << pythonFunction("prepare(x)", ScriptText::tr("The inputs as the network is fed them."),
                                body << "return x");
    return lines << networkFunctions(problem, withGradients);
}

QStringList dataStatements(const Dataset& data, const ShareDone& report) {
    const Examples& examples = data.examples();
    const int inputs = data.ownInputCount();
    QStringList lines{pythonComment(
        ScriptText::tr("The data, an example on each line: its inputs, and then its targets."))};
    for (const auto& [name, names] : {std::pair{"input_names", examples.inputNames},
                                      {"target_names", examples.targetNames},
                                      {"class_names", examples.classNames}})
        if (!names.isEmpty())
            lines << name + (" = " + QString::fromUtf8(json::of(names)));
    const bool prepares = !preparationBody(data).isEmpty();
    const auto add = [&](const QString& suffix, int rows, const std::function<int(int)>& exampleOf) {
        lines << pythonArray("data" + suffix, rows, inputs + data.targetCount(), [&](int row, int column) {
            if (report && column == 0 && row % 1024 == 0)
                report(1.0 * row / rows);
            return column < inputs ? examples.inputs(column, exampleOf(row))
                                   : examples.targets(column - inputs, exampleOf(row));
        });
        const QString own = QString("data%1[:, :%2].T").arg(suffix).arg(inputs);
        lines << QString("X%1, Y%1 = %2, data%1[:, %3:].T")
                     .arg(suffix, prepares ? "prepare(" + own + ')' : own)
                     .arg(inputs)
              << "";
    };
    add({}, data.rows(), [&data](int row) { return data.exampleOf(row); });
    if (data.test()) {
        lines << pythonComment(ScriptText::tr("These examples are held out from training."));
        add("_test", data.test()->rows(), [&data](int row) { return data.testExamples()[row]; });
    }
    return lines;
}

QStringList startStatements(const Plan& plan) {
    if (const Formula* formula = plan.problem.formula())
        return {pythonComment(ScriptText::tr("The start.")),
                "names = " + QString::fromUtf8(json::of(formula->variables)),
                "point = np.array(" + json::of(plan.start) + ", dtype=float)", "parameters = [point]", ""};
    QStringList lines{pythonComment(ScriptText::tr("The start, with a row for each neuron."))};
    QStringList names;
    for (const ParameterArray& array : arraysOf(plan.problem)) {
        lines << pythonArray(array.name, array.rows, array.columns, [&](int row, int column) {
            return plan.start[array.indices[row * array.columns + column]];
        });
        names << array.name;
    }
    return lines << "parameters = [" + names.join(", ") + ']' << "";
}

} // namespace downhill
