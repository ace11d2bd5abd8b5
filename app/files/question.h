#pragma once

#include <QMessageBox>

#include <functional>

namespace downhill {

/// What to do once the user has answered, if the answer is to go on.
using Then = std::function<void()>;

struct Reply {
    QString id;
    QString text;
    QMessageBox::ButtonRole role;
    Then act;
};

/// Returns at once. Cancel, which does nothing, is added. Enter never picks a reply that destroys something.
void ask(QWidget& window, const QString& title, const QString& plainText, const std::vector<Reply>& replies);

} // namespace downhill
