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

/// exp(−|z|), which cannot overflow.
template <class V>
HWY_INLINE V decay(V z) {
    return hn::Exp(hn::DFromV<V>(), hn::Neg(hn::Abs(z)));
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
        return hn::Tanh(hn::DFromV<V>(), z);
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

/// Highway's Exp and Max swallow NaN, which would pass an overflowed sum off as a result.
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
