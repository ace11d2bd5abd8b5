#pragma once

#include "core/model/kernels.h"
#include "core/support/vector.h"

#include <cstdint>

namespace downhill {

struct Layer {
    int neurons = 1;
    Activation activation = Activation::Sigmoid;
    bool hasBias = true;

    bool operator==(const Layer&) const = default;
};

/// A weight or a bias. Layers count from 1, as the inputs are layer 0; neurons and inputs count from 0.
struct Place {
    static constexpr int bias = -1;

    int layer = 1;
    int neuron = 0;
    int input = 0;

    bool isBias() const { return input == bias; }
    bool operator==(const Place&) const = default;
};

/// How starting weights are drawn. Xavier's and He's spreads keep signals from dying out or blowing up from
/// layer to layer, for tanh and for ReLU.
enum class Initial { Zeros, Uniform, Xavier, He };
template <>
struct Names<Initial> {
    static constexpr std::array all{"zeros", "uniform", "xavier", "he"};
};

/// The shape of a network. Its weights and biases live apart, in one flat vector θ, so that update rules,
/// surfaces and checkpoints need know nothing of layers.
class Network {
public:
    Network() = default;
    Network(int inputs, std::vector<Layer> layers);

    int depth() const { return static_cast<int>(layers_.size()); }
    const std::vector<Layer>& layers() const { return layers_; }
    const Layer& layer(int l) const { return layers_[l - 1]; }
    /// How many values layer l puts out; layer 0 is the inputs.
    int width(int l) const { return l == 0 ? inputs_ : layer(l).neurons; }
    bool isSingleNeuron() const { return depth() == 1 && width(1) == 1; }

    int parameterCount() const { return offsets_.back(); }
    bool has(const Place& place) const;
    int indexOf(const Place& place) const;
    Place placeOf(int index) const;

    template <class Number>
    LayerBlock<Number> block(int l, Number* theta) const {
        return {theta + offsets_[l - 1], width(l), width(l - 1), layer(l).hasBias};
    }

    Vector randomParameters(std::uint64_t seed, Initial initial = Initial::Xavier) const;

    bool operator==(const Network&) const = default;

private:
    int inputs_ = 0;
    std::vector<Layer> layers_;
    std::vector<int> offsets_{0};
};

} // namespace downhill
