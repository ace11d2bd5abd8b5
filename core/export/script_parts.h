#pragma once

#include "core/explain/numpy_code.h"
#include "core/export/rerun.h"

#include <QCoreApplication>

/// The parts that numpyScript puts together, each as lines of Python.
namespace downhill {

struct ScriptText {
    Q_DECLARE_TR_FUNCTIONS(ScriptText)
};

QString pythonComment(const QString& words);
QStringList indented(QStringList lines);
/// With two empty lines after it.
QStringList pythonFunction(const QString& signature, const QString& comment, const QStringList& body);
/// `name = np.array(…)`, with a line for each row; a long one is read from text, which Python does far
/// faster.
QString pythonArray(const QString& name, int rows, int columns, const std::function<double(int, int)>& at);

/// A formula's variables make up one array.
std::vector<ParameterArray> arraysOf(const Problem& problem);

/// error(), and on request gradients(), with all that they call.
QStringList modelFunctions(const Problem& problem, bool withGradients);

/// Sets X and Y, and X_test and Y_test if rows are held out.
QStringList dataStatements(const Dataset& data, const ShareDone& report);

/// Sets the arrays and their list, `parameters`.
QStringList startStatements(const Plan& plan);

} // namespace downhill
