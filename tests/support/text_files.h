#pragma once

#include "core/support/text_file.h"

namespace downhill::test {

inline QString readTextFile(const QString& path, const QString& encoding = {}) {
    const QByteArray utf8 = decodeTextFile(path, encoding).utf8;
    return QString::fromUtf8(utf8.constData(), utf8.size());
}

} // namespace downhill::test
