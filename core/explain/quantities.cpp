#include "core/explain/quantities.h"

#include "core/explain/symbols.h"

namespace downhill {

Quantity Quantities::parameter(int index) const {
    return {parameterSymbol(frame_.problem(), index), frame_.parameters()[index], Role::Weight,
            Part::ofParameter(index)};
}

Quantity Quantities::updated(int index) const {
    Quantity quantity = parameter(index);
    quantity.value = next_.after.parameters[index];
    return quantity;
}

Quantity Quantities::gradient(int index) const {
    return {gradientSymbol(frame_.problem(), index), next_.gradient[index], Role::Gradient,
            Part::ofParameter(index)};
}

Quantity Quantities::z(int layer, int neuron) const {
    return {neuronSymbol(network_, "z", layer, neuron), next_.pass.z[layer](neuron, 0), Role::Plain,
            Part::ofNeuron(layer, neuron)};
}

Quantity Quantities::a(int layer, int neuron) const {
    return {outputSymbol(network_, layer, neuron), next_.pass.a[layer](neuron, 0), Role::Plain,
            Part::ofNeuron(layer, neuron)};
}

Quantity Quantities::y(int neuron) const {
    return {targetSymbol(network_, neuron), next_.pass.y(neuron, 0), Role::Plain,
            Part::ofNeuron(network_.depth(), neuron)};
}

Quantity Quantities::slope(int layer, int neuron) const {
    return {"f′(" + neuronSymbol(network_, "z", layer, neuron) + ')', next_.pass.slope[layer](neuron, 0),
            Role::Plain, Part::ofNeuron(layer, neuron)};
}

Quantity Quantities::blame(int layer, int neuron) const {
    return {"∂J/∂" + outputSymbol(network_, layer, neuron), next_.pass.blame[layer](neuron, 0),
            Role::Gradient, Part::ofNeuron(layer, neuron)};
}

Quantity Quantities::delta(int layer, int neuron) const {
    return {neuronSymbol(network_, "δ", layer, neuron), next_.pass.delta[layer](neuron, 0), Role::Gradient,
            Part::ofNeuron(layer, neuron)};
}

} // namespace downhill
