#pragma once

#include <span>

/// The commonest slow functions, for a row of numbers at once. They agree with the standard library's to
/// within a few last digits, and leave to it whatever is out of the ordinary.
namespace downhill::kernels {

enum class RowFunction { Exp, Ln, Sin, Cos, Tanh, Atan, Power };

/// Only Power looks at `b`.
void applyToRow(RowFunction f, const double* a, const double* b, std::span<double> results);

} // namespace downhill::kernels
