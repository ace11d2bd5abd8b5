#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace downhill::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

bool addTest(const char* sourceFile, Factory factory) noexcept;

/// Runs the test file named by the first argument, or all of them. Further arguments go to Qt Test.
int runTests(QStringList arguments);

} // namespace downhill::test

#define DOWNHILL_TEST(Class)                                                                                 \
    const bool registered##Class =                                                                           \
        ::downhill::test::addTest(__FILE__, [] { return std::make_unique<Class>(); })
