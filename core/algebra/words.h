#pragma once

#include "core/algebra/operations.h"
#include "core/algebra/tokens.h"

namespace downhill::algebra {

struct Function {
    static constexpr int any = 0;

    const char* name;
    Op op;
    std::uint8_t arguments = 1; ///< with `any`, the operation joins them one by one
    bool averages = false;
};

/// Null if there is none of that name.
const Function* functionNamed(const QString& name);
/// The usual name of an operation that is written as a function.
QString nameOf(Op op);

/// Reads each Word as constants, variables and functions. A run of letters is one name unless each letter
/// also stands alone, and a `declared` name is always a variable. Refuses names that only look the same.
std::vector<Token> withWordsRead(const std::vector<Token>& tokens, const QStringList& declared);

} // namespace downhill::algebra
