// The activations, for a vector register of any width and number type.
// Highway includes this file once per instruction set, hence the guard that toggles.
#if defined(DOWNHILL_ACTIVATION_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DOWNHILL_ACTIVATION_LANES
#undef DOWNHILL_ACTIVATION_LANES
#else
#define DOWNHILL_ACTIVATION_LANES
#endif

#include "core/definitions/activation_list.h"
#include "core/kernels/term_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace downhill::kernels::HWY_NAMESPACE {

template <std::size_t index>
struct ActivationLanes {
    static constexpr const ActivationDefinition& definition = *definitions::everyActivation[index];
    static constexpr Term curve = definition.computed.exists() ? definition.computed : definition.value;
    static constexpr Term derivative = definition.slope;

    template <class V>
    struct Given {
        V z;
        V a;
    };

    template <class V>
    static HWY_INLINE V value(V z) {
        if constexpr (derivative.isNumber(0)) {
            const V settled = hn::IfThenZeroElse(hn::Abs(z) <= all<V>(tieWidth), z);
            return hn::IfThenElse(hn::IsNaN(z), z, evaluate<curve, V>(Given<V>{settled, settled}));
        } else {
            return evaluate<curve, V>(Given<V>{z, z});
        }
    }

    /// f′(z), given also a = f(z).
    template <class V>
    static HWY_INLINE V slope(V z, V a) {
        return evaluate<derivative, V>(Given<V>{z, a});
    }
};

template <class Loop, class... Arguments>
HWY_INLINE void withActivation(Activation f, Arguments... arguments) {
    withDefinition<Loop, ActivationLanes>(f, arguments...);
}

} // namespace downhill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
