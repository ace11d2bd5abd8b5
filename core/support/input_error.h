#pragma once

#include <QString>

#include <exception>
#include <utility>

namespace downhill {

/// Something the user gave us cannot be used. The message is plain text and names the place and the cause.
class InputError : public std::exception {
public:
    explicit InputError(QString message) : message_(std::move(message)), utf8_(message_.toUtf8()) {}

    const QString& message() const { return message_; }
    const char* what() const noexcept override { return utf8_.constData(); }

    /// The same error, said of a file.
    InputError within(const QString& file) const { return InputError(file + ": " + message_); }

private:
    QString message_;
    QByteArray utf8_;
};

} // namespace downhill
