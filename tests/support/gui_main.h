#pragma once

#include "tests/support/registry.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QStandardPaths>

namespace downhill::test {

/// Needs no display, and leaves the user's own settings alone.
inline int runGuiTests(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setOrganizationName("Downhill tests");
    QApplication::setApplicationName(QApplication::arguments().value(1, "all")); // tests may run side by side
    applyTheme(Look::Light);
    return runTests(QApplication::arguments());
}

} // namespace downhill::test
