#pragma once

#include "core/model/activation.h"
#include "core/support/matrix.h"

/// The few matrix operations that a network needs, compiled for each instruction set and chosen at run time.
namespace downhill {

/// One layer's part of a parameter vector: for each neuron its weights and then, if it has one, its bias.
template <class Number>
struct LayerBlock {
    Number* values;
    int neurons;
    int inputs;
    bool hasBias;

    int stride() const { return inputs + (hasBias ? 1 : 0); }
    Number& weight(int neuron, int input) const { return values[neuron * stride() + input]; }
    Number& bias(int neuron) const { return values[neuron * stride() + inputs]; }
};

/// The left side of a matrix product, which its two strides can read as it stands or transposed.
template <class T>
struct Factors {
    const T* values;
    int perOutput;
    int perInput;
    const T* biases; ///< may be null
};

/// z = W·a + b
void weightedSums(const LayerBlock<const double>& layer, const Matrix& a, Matrix& z);

/// a = f(z)
void activate(Activation f, const Matrix& z, Matrix& a);

/// miss = ŷ − y. Returns the sum of its squares.
double subtractAndSquare(const Matrix& prediction, const Matrix& y, Matrix& miss);

/// Summed over the examples, for sigmoid or softmax outputs.
double crossEntropy(Activation f, const Matrix& z, const Matrix& y);

/// slope = f′(z), given also a = f(z), and delta = blame ⊙ slope
void multiplyBySlope(Activation f, const Matrix& z, const Matrix& a, const Matrix& blame, Matrix& slope,
                     Matrix& delta);

/// blame = Wᵀ·delta
void sendBack(const LayerBlock<const double>& layer, const Matrix& delta, Matrix& blame);

/// Adds delta, summed over the examples, to the biases.
void addRowSums(const Matrix& delta, const LayerBlock<double>& sums);

/// Adds delta·aᵀ to the weights.
void addOuterProduct(const Matrix& delta, const Matrix& a, const LayerBlock<double>& sums);

/// f and f′ at each of a few points, for drawing.
struct ActivationSamples {
    std::vector<double> values;
    std::vector<double> slopes;
};
ActivationSamples sampleActivation(Activation f, std::span<const double> z);

} // namespace downhill
