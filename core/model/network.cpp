#include "core/model/network.h"

#include "core/support/random.h"

#include <algorithm>
#include <cmath>

namespace downhill {

Network::Network(int inputs, std::vector<Layer> layers) : inputs_(inputs), layers_(std::move(layers)) {
    for (int l = 1; l <= depth(); ++l)
        offsets_.push_back(offsets_.back() + width(l) * perNeuron(l));
}

bool Network::has(const Place& place) const {
    if (place.layer < 1 || place.layer > depth() || place.neuron < 0 || place.neuron >= width(place.layer))
        return false;
    return place.isBias() ? layer(place.layer).hasBias
                          : place.input >= 0 && place.input < width(place.layer - 1);
}

int Network::indexOf(const Place& place) const {
    const int l = place.layer;
    return offsets_[l - 1] + place.neuron * perNeuron(l) + (place.isBias() ? width(l - 1) : place.input);
}

Place Network::placeOf(int index) const {
    const auto l = static_cast<int>(std::ranges::upper_bound(offsets_, index) - offsets_.begin());
    const int input = (index - offsets_[l - 1]) % perNeuron(l);
    return {l, (index - offsets_[l - 1]) / perNeuron(l), input == width(l - 1) ? Place::bias : input};
}

Vector Network::randomParameters(std::uint64_t seed, Initial initial) const {
    Random random(seed);
    Vector theta = Vector::Zero(parameterCount());
    if (initial == Initial::Zeros)
        return theta;
    for (int index = 0; index < parameterCount(); ++index) {
        const Place place = placeOf(index);
        const int fan = width(place.layer - 1) + (initial == Initial::Xavier ? width(place.layer) : 0);
        const double reach =
            initial == Initial::Uniform ? 0.5 : (place.isBias() ? 0.3 : std::sqrt(6.0 / fan));
        // Two decimals suit a pencil, and adding 0 turns −0 into 0.
        theta[index] = std::round(random.uniform(-reach, reach) * 100) / 100 + 0.0;
    }
    return theta;
}

} // namespace downhill
