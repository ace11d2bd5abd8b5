#pragma once

namespace downhill {

/// What a number is, which decides its colour in every view.
enum class Role { Plain, Weight, Gradient };

/// The part of the network that a term belongs to: a parameter, a whole neuron, or nothing.
struct Part {
    int parameter = -1;
    int layer = -1; ///< 0 for an input
    int neuron = -1;

    static Part ofParameter(int index) { return {index}; }
    static Part ofNeuron(int layer, int neuron) { return {-1, layer, neuron}; }
    bool isParameter() const { return parameter >= 0; }
    bool isNeuron() const { return layer >= 0; }
    bool operator==(const Part&) const = default;
};

} // namespace downhill
