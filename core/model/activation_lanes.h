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

HWY_BEFORE_NAMESPACE();
namespace downhill::HWY_NAMESPACE {

/// exp(x) as scale·(1 + excess), for x ≤ 0. Highway's Exp and Tanh spend most of their time on ranges that
/// cannot arise here, and activations are where a small network spends its time.
template <class V>
struct Exponential {
    HWY_INLINE explicit Exponential(V x) {
        using T = hn::TFromV<V>;
        constexpr bool single = sizeof(T) == sizeof(float);
        constexpr int mantissaBits = single ? 23 : 52;
        const hn::DFromV<V> d;
        const hn::RebindToUnsigned<decltype(d)> bits;
        // Adding this rounds x/ln 2 to a whole number n, and leaves n with the exponent's bias in the last
        // bits.
        const V shifter = all<V>(single ? 0x1.8p23 + 127 : 0x1.8p52 + 1023);
        const V lowest = all<V>(single ? -87.9 : -709.0); // here n reaches the exponent that stands for 0
        x = hn::Max(x, lowest);
        const V shifted = hn::MulAdd(x, all<V>(1.4426950408889634), shifter);
        scale = hn::BitCast(d, hn::ShiftLeft<mantissaBits>(hn::BitCast(bits, shifted)));
        // ln 2 comes in two parts, so that r = x − n·ln 2 is exact.
        const V n = shifted - shifter;
        const V r = hn::NegMulAdd(n, all<V>(single ? -2.12194440e-4 : 1.9082149292705877e-10),
                                  hn::NegMulAdd(n, all<V>(single ? 0.693359375 : 0.6931471803691238), x));
        // The series r + r²/2! + r³/3! + …, its even and odd terms side by side.
        constexpr int lastPower = single ? 7 : 13;
        const V square = r * r;
        V even = all<V>(inverseFactorial(lastPower - 1));
        V odd = all<V>(inverseFactorial(lastPower));
        for (int power = lastPower - 3; power >= 2; power -= 2) {
            even = hn::MulAdd(even, square, all<V>(inverseFactorial(power)));
            odd = hn::MulAdd(odd, square, all<V>(inverseFactorial(power + 1)));
        }
        excess = hn::MulAdd(hn::MulAdd(odd, r, even), square, r);
    }

    static constexpr double inverseFactorial(int n) {
        double product = 1;
        for (int factor = 2; factor <= n; ++factor)
            product *= factor;
        return 1 / product;
    }

    V scale;
    V excess;
};

/// exp(−|z|), which cannot overflow.
template <class V>
HWY_INLINE V decay(V z) {
    const Exponential<V> e(hn::Neg(hn::Abs(z)));
    return hn::MulAdd(e.scale, e.excess, e.scale);
}

// value(z) is f(z); slope(z, a) is f′(z), given also a = f(z).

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
        return hn::IfThenElseZero(z > all<V>(tieWidth), all<V>(1));
    }
    template <class V>
    static HWY_INLINE V slope(V, V) {
        return all<V>(0);
    }
};

struct Hardlim : Step {
    template <class V>
    static HWY_INLINE V value(V z) {
        return hn::IfThenZeroElse(z < all<V>(-tieWidth), all<V>(1));
    }
};

struct Sigmoid {
    template <class V>
    static HWY_INLINE V value(V z) {
        const V e = decay(z);
        return hn::IfThenElse(z < all<V>(0), e, all<V>(1)) / (all<V>(1) + e);
    }
    template <class V>
    static HWY_INLINE V slope(V, V a) {
        return a * (all<V>(1) - a);
    }
};

struct Tanh {
    template <class V>
    static HWY_INLINE V value(V z) {
        // From exp(−2|z|) − 1, which keeps its digits when z is small.
        const Exponential<V> e(all<V>(-2) * hn::Abs(z));
        const V less = hn::MulAdd(e.scale, e.excess, e.scale - all<V>(1));
        return hn::CopySign(less / (less + all<V>(2)), z);
    }
    template <class V>
    static HWY_INLINE V slope(V, V a) {
        return all<V>(1) - a * a;
    }
};

struct Relu {
    template <class V>
    static HWY_INLINE V value(V z) {
        return hn::Max(z, all<V>(0));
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
        return Relu::value(z) + hn::Log1p(hn::DFromV<V>(), decay(z));
    }
    template <class V>
    static HWY_INLINE V slope(V z, V) {
        return Sigmoid::value(z);
    }
};

/// Max and the comparisons swallow NaN, which would pass an overflowed sum off as a result.
template <class F, class V>
HWY_INLINE V activated(V z) {
    return hn::IfThenElse(hn::IsNaN(z), z, F::value(z));
}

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
    static void run(const T* z, T* a, int count) {
        const Tag<T> d;
        for (int i = 0; i < count; i += hn::Lanes(d))
            hn::Store(activated<F>(hn::Load(d, z + i)), d, a + i);
    }
};

} // namespace downhill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
