#pragma once

#include "app/export/command_parts.h"

#include <QObject>

#include <memory>

class QMenu;

namespace downhill {

class AnswerSheet;

/// The menu of ways to put new rows to the network, as it is at the step on show.
class AnswerCommands : public QObject {
    Q_OBJECT

public:
    explicit AnswerCommands(const CommandParts& parts);

    /// Called for each new menu.
    void fill(QMenu* menu);

private:
    bool mayAnswer() const;
    void chooseRows();
    void answer(const QString& path, const QString& encoding = {});
    void offerEncodings(const QString& path, const QStringList& encodings, const QStringList& samples);
    void save(const std::shared_ptr<const AnswerSheet>& sheet, const QString& said);

    CommandParts parts_;
};

} // namespace downhill
