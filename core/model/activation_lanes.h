// Every activation beside its derivative, for a vector register of any width and number type.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_ACTIVATION_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_ACTIVATION_LANES
#undef DOWNHILL_ACTIVATION_LANES
#else
#define DOWNHILL_ACTIVATION_LANES
#endif

#include "core/model/activation.h"
#include "core/model/matrix_lanes.h"

#include <hwy/contrib/math/math-inl.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

template <class V>
constexpr bool isSingle = sizeof(hn::TFromV<V>) == sizeof(float);

/// exp(x) as scale·(even + odd)/(even − odd), for x ≤ 0. Activations are where a small network spends its
/// time. They divide anyway, so this fraction costs them half as much as a series would. Highway's Exp and
/// Tanh also spend much on ranges that cannot arise here.
template <class V>
struct Exponential {
    HWY_INLINE explicit Exponential(V x) {
        constexpr bool single = isSingle<V>;
        constexpr int mantissaBits = single ? 23 : 52;
        const hn::DFromV<V> d;
        const hn::RebindToUnsigned<decltype(d)> bits;
        const V lowest = all<V>(single ? -87.9 : -709.0); // here n reaches the exponent that stands for 0
        x = hn::IfThenElse(x < lowest, lowest, x);
        // Adding this rounds x/ln 2 to a whole number n, and leaves n with the exponent's bias in the last
        // bits.
        const V shifter = all<V>(single ? 0x1.8p23 + 127 : 0x1.8p52 + 1023);
        const V shifted = hn::MulAdd(x, all<V>(std::numbers::log2e), shifter);
        const V n = shifted - shifter;
        scale = hn::BitCast(d, hn::ShiftLeft<mantissaBits>(hn::BitCast(bits, shifted))); // 2ⁿ
        // What is left is exp(r) with r = x − n·ln 2, which a Padé fraction gives to the last digit.
        if constexpr (single) {
            const V r = hn::NegMulAdd(n, all<V>(std::numbers::ln2), x);
            even = hn::MulAdd(r * r, all<V>(12), all<V>(120));
            odd = r * (r * r + all<V>(60));
        } else { // ln 2 comes in two parts, so that r is exact
            const V r = hn::NegMulAdd(n, all<V>(1.9082149292705877e-10),
                                      hn::NegMulAdd(n, all<V>(0.6931471803691238), x));
            const V square = r * r;
            even =
                hn::MulAdd(hn::MulAdd(square + all<V>(840), square, all<V>(75600)), square, all<V>(665280));
            odd = r * hn::MulAdd(hn::MulAdd(all<V>(42), square, all<V>(10080)), square, all<V>(332640));
        }
    }

    HWY_INLINE V above() const { return scale * (even + odd); }
    HWY_INLINE V below() const { return even - odd; }

    V scale;
    V even;
    V odd;
};

/// exp(−|z|), which cannot overflow.
template <class V>
HWY_INLINE Exponential<V> decay(V z) {
    return Exponential<V>(hn::CopySign(z, all<V>(-1)));
}

/// ln(1 + exp(−|z|)), by the series ln(1 + e) = 2·(u + u³/3 + u⁵/5 + …) with u = e/(2 + e).
template <class V>
HWY_INLINE V logOfOnePlusDecay(V z) {
    const Exponential<V> e = decay(z);
    const V u = e.above() / hn::MulAdd(all<V>(2), e.below(), e.above());
    constexpr int lastPower = isSingle<V> ? 11 : 31;
    V series = all<V>(2.0 / lastPower);
    for (int power = lastPower - 2; power >= 1; power -= 2)
        series = hn::MulAdd(series, u * u, all<V>(2.0 / power));
    return u * series;
}

// value(z) is f(z); slope(z, a) is f′(z), given also a = f(z). The value of NaN must be NaN, or an overflowed
// sum would pass for a result; Max and the comparisons swallow it.

struct Linear {
    template <class V>
    static HWY_INLINE V value(V z) {
        return z;
    }
    template <class V>
    static HWY_INLINE V slope(V, V) {
        return all<V>(1);
    }
};

struct Step {
    template <class V>
    static HWY_INLINE V value(V z) {
        return hn::IfThenElse(hn::IsNaN(z), z, hn::IfThenElseZero(z > all<V>(tieWidth), all<V>(1)));
    }
    template <class V>
    static HWY_INLINE V slope(V, V) {
        return all<V>(0);
    }
};

struct Hardlim : Step {
    template <class V>
    static HWY_INLINE V value(V z) {
        return hn::IfThenElse(hn::IsNaN(z), z, hn::IfThenZeroElse(z < all<V>(-tieWidth), all<V>(1)));
    }
};

struct Sigmoid {
    template <class V>
    static HWY_INLINE V value(V z) {
        const Exponential<V> e = decay(z); // e/(1 + e) for z < 0, and else 1/(1 + e)
        return hn::IfThenElse(z < all<V>(0), e.above(), e.below()) / (e.above() + e.below());
    }
    template <class V>
    static HWY_INLINE V slope(V, V a) {
        return a * (all<V>(1) - a);
    }
};

struct Tanh {
    template <class V>
    static HWY_INLINE V value(V z) {
        // (1 − e)/(1 + e) with e = exp(−2|z|), multiplied out so that it keeps its digits when z is small.
        const Exponential<V> e = decay(z + z);
        const V less = all<V>(1) - e.scale;
        const V more = all<V>(1) + e.scale;
        return hn::CopySign(
            hn::NegMulAdd(more, e.odd, less * e.even) / hn::NegMulAdd(less, e.odd, more * e.even), z);
    }
    template <class V>
    static HWY_INLINE V slope(V, V a) {
        return all<V>(1) - a * a;
    }
};

struct Relu {
    template <class V>
    static HWY_INLINE V value(V z) {
        return hn::IfThenZeroElse(z <= all<V>(0), z);
    }
    template <class V>
    static HWY_INLINE V slope(V z, V) {
        return hn::IfThenElseZero(z > all<V>(0), all<V>(1));
    }
};

struct LeakyRelu {
    template <class V>
    static HWY_INLINE V value(V z) {
        return z * slope(z, z);
    }
    template <class V>
    static HWY_INLINE V slope(V z, V) {
        return hn::IfThenElse(z > all<V>(0), all<V>(1), all<V>(leakySlope));
    }
};

struct Softplus {
    template <class V>
    static HWY_INLINE V value(V z) {
        return Relu::value(z) + logOfOnePlusDecay(z);
    }
    template <class V>
    static HWY_INLINE V slope(V z, V) {
        return Sigmoid::value(z);
    }
};

/// Calls `Loop::run<F>(arguments…)` for the F that `f` names, so that the choice is made outside the loop.
template <class Loop, class... Arguments>
HWY_INLINE void withActivation(Activation f, Arguments... arguments) {
    switch (f) {
    case Activation::Linear: return Loop::template run<Linear>(arguments...);
    case Activation::Step: return Loop::template run<Step>(arguments...);
    case Activation::Softmax: // by itself, one output of a softmax has the curve and the slope of a sigmoid
    case Activation::Sigmoid: return Loop::template run<Sigmoid>(arguments...);
    case Activation::Tanh: return Loop::template run<Tanh>(arguments...);
    case Activation::Relu: return Loop::template run<Relu>(arguments...);
    case Activation::Softplus: return Loop::template run<Softplus>(arguments...);
    case Activation::Hardlim: return Loop::template run<Hardlim>(arguments...);
    case Activation::LeakyRelu: return Loop::template run<LeakyRelu>(arguments...);
    }
}

struct ActivateLoop {
    template <class F, class T>
    static void run(const MatrixOf<T>* z, MatrixOf<T>* a) {
        forEachRegister(*z, [from = z->row(0).data(), to = a->row(0).data()](std::size_t i) HWY_ATTR {
            hn::Store(F::value(hn::Load(Tag<T>(), from + i)), Tag<T>(), to + i);
        });
    }
};

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
