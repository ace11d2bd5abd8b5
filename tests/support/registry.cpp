#include "tests/support/registry.h"

#include "core/support/language.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace downhill::test {
namespace {

std::map<QString, Factory>& factories() {
    static std::map<QString, Factory> byName;
    return byName;
}

} // namespace

bool addTest(const char* sourceFile, Factory factory) noexcept {
    return factories().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runTests(QStringList arguments) {
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !factories().contains(only))
        qFatal("There is no test file named %s", qPrintable(only));
    setLanguage(Language::English); // for its plurals
    int failures = 0;
    for (const auto& [name, make] : factories())
        if (only.isEmpty() || name == only)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace downhill::test
