#pragma once

#include "core/definitions/term.h"

/// The letters in which definitions are written.
namespace downhill::definitions {

// Of one neuron, on one row
inline constexpr Term z{Letter::Z};               ///< the weighted sum
inline constexpr Term a{Letter::A};               ///< the activation f(z)
inline constexpr Term yHat = a;                   ///< ŷ, the activation of an output
inline constexpr Term y{Letter::Y};               ///< the target
inline constexpr Term sumOfExp{Letter::SumOfExp}; ///< Σ exp(z) over the layer
inline constexpr Term sumOfY{Letter::SumOfY};     ///< Σ y over the outputs
inline constexpr Term miss{Letter::Miss};         ///< E
inline constexpr Term margin{Letter::Margin};     ///< M

// Of one parameter
inline constexpr Term w{Letter::W};         ///< its value
inline constexpr Term x{Letter::X};         ///< the input that it weighs, which is 1 for a bias
inline constexpr Term g{Letter::G};         ///< ∂J/∂w
inline constexpr Term m{Letter::M};         ///< its momentum, which starts at 0 and is kept from step to step
inline constexpr Term v{Letter::V};         ///< its squares, likewise
inline constexpr Term fullM{Letter::FullM}; ///< m′
inline constexpr Term fullV{Letter::FullV}; ///< v′

// Of the training
inline constexpr Term alpha{Letter::Rate};
inline constexpr Term beta1{Letter::Beta1};
inline constexpr Term beta2{Letter::Beta2};
inline constexpr Term nu1{Letter::Nu1};
inline constexpr Term nu2{Letter::Nu2};
inline constexpr Term epsilon{Letter::Epsilon};
inline constexpr Term beta1ToT{Letter::Beta1ToT}; ///< β₁ᵗ, where t counts the parameter's updates
inline constexpr Term beta2ToT{Letter::Beta2ToT}; ///< β₂ᵗ

} // namespace downhill::definitions
