#include "app/files/question.h"

#include <QPushButton>

namespace downhill {

void ask(QWidget& window, const QString& title, const QString& plainText, const std::vector<Reply>& replies) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, plainText, QMessageBox::Cancel, &window);
    box->setObjectName("askBox");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Cancel)->setObjectName("cancel");
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.text, reply.role);
        button->setObjectName(reply.id);
        if (reply.role == QMessageBox::AcceptRole)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, box, [box, button, act = reply.act] {
            if (box->clickedButton() == button)
                act();
        });
    }
    box->open();
}

} // namespace downhill
