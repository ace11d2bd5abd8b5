#include "core/explain/vocabulary.h"

#include "core/notation/lettering.h"

#include <QCoreApplication>

#include <algorithm>

namespace downhill {
namespace {

struct Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
    static std::vector<Definition> inOwnLetters() {
        return {
            {tr("Accuracy"), tr("The share of the rows that the network puts in the right class.")},
            {tr("Activation function"), tr("What a neuron does to its sum z to make its output. Without its "
                                           "bends, any number of layers would draw only straight lines.")},
            {tr("Adam"), tr("A rule that keeps running means of each slope and of its square, so that every "
                            "parameter gets a step of a size that suits it.")},
            {tr("Backpropagation"), tr("Working out all the slopes of the error in one sweep from the output "
                                       "back to the input, by the chain rule.")},
            {tr("Ball"), tr("Where the run is now on the error surface: its place is the parameters, and its "
                            "height is the error.")},
            {tr("Batch"),
             tr("The rows that one step learns from: all of them, or a few at a time (a mini-batch).")},
            {tr("Bias"), tr("A parameter that is added to a neuron’s sum whatever the inputs are. It shifts "
                            "the neuron’s line without turning it.")},
            {tr("Chain rule"), tr("When one number acts on another through several operations, their slopes "
                                  "multiply. Where there are several paths, the products add up.")},
            {tr("Class"), tr("One of the kinds that rows are sorted into, such as apple or pear.")},
            {tr("Confusion matrix"),
             tr("A table that counts, for each true class, how often the network gave each answer.")},
            {tr("Contour line"), tr("A line on the map along which the error stays the same. The gradient "
                                    "crosses it at right angles.")},
            {tr("Cross-entropy"),
             tr("An error for classes: minus the logarithm of the probability that the network gives to the "
                "right one. It is large when the network is sure and wrong.")},
            {tr("Decision boundary"), tr("Where the network’s answer changes from one class to another. For "
                                         "one neuron on two inputs it is a straight line.")},
            {tr("Divergence"), tr("Each step overshoots by more than the last, and the error grows without "
                                  "end. A smaller learning rate usually cures it.")},
            {tr("Epoch"), tr("One pass through all the training rows.")},
            {tr("Error, or loss"),
             tr("One number, J, for how badly the network does on its rows. Learning makes it small.")},
            {tr("Error surface"), tr("The error drawn as ground: each place is one choice of the parameters, "
                                     "and the height is the error that it makes.")},
            {tr("Forward pass"),
             tr("Working out each neuron’s sum and output, layer by layer, from the inputs to the answer.")},
            {tr("Frozen parameter"), tr("One that training leaves as it is.")},
            {tr("Gate"), tr("One operation, such as + or ×, in a calculation drawn as a graph. Values go "
                            "forward through it, and slopes come back.")},
            {tr("Gradient"), tr("The slopes of the error along all the parameters, taken together as an "
                                "arrow. It points straight uphill, and vanishes where the ground is level.")},
            {tr("Gradient descent"), tr("Learning by small steps against the gradient: each parameter loses "
                                        "its slope times the learning rate.")},
            {tr("Held-out rows"), tr("Rows that training never sees. They show whether the network has "
                                     "learned something that holds for new data.")},
            {tr("Hidden layer"), tr("A layer between the inputs and the output layer. Its neurons have no "
                                    "targets of their own.")},
            {tr("Hidden space"),
             tr("The rows plotted by the outputs of a hidden layer, as the next layer sees them.")},
            {tr("Input, or feature"),
             tr("One of the numbers that describe a row, such as a fruit’s roundness or a pixel’s ink.")},
            {tr("Layer"), tr("Neurons that all read the same inputs, each with weights of its own.")},
            {tr("Learning rate"), tr("The number α that a slope is multiplied by to make a step. Too small a "
                                     "rate crawls, and too large a one overshoots.")},
            {tr("Linearly separable"), tr("Two classes are so if one straight line, or a flat plane, can "
                                          "part them. Only then can one neuron get every row right.")},
            {tr("Minimum, local and global"), tr("The bottom of a valley, from which no small step leads "
                                                 "down. The global minimum is the lowest of them all.")},
            {tr("Miss"), tr("How far the output is from the target on one row.")},
            {tr("Momentum"), tr("Each step keeps a share of the one before, so that the ball gathers speed "
                                "along a valley and swings less across it.")},
            {tr("Neuron"), tr("It multiplies each input by a weight, adds up the products and a bias, and "
                              "passes the sum through its activation function.")},
            {tr("Nudge"), tr("A tiny change to one number, made to see how much another changes. The second "
                             "change over the first is nearly the slope.")},
            {tr("Overfitting"), tr("The network learns the accidents of its training rows: their error goes "
                                   "on falling while that of the held-out rows rises.")},
            {tr("Parameter"),
             tr("A number that learning changes: a weight, a bias, or a variable of a typed formula.")},
            {tr("Penalty, or regularisation"), tr("A price on large weights that is added to the error. L2 "
                                                  "charges for their squares and L1 for their sizes.")},
            {tr("Perceptron"),
             tr("A neuron with a step for its activation. It learns from its mistakes alone, by adding or "
                "taking away the inputs of the row that it got wrong.")},
            {tr("Phase of a step"),
             tr("One part of a step’s arithmetic, such as the forward pass or the update.")},
            {tr("Plateau"), tr("Wide ground that is almost level, so that steps are tiny although the error "
                               "is still high.")},
            {tr("Principal directions"), tr("The directions along which a set of points spreads most. The "
                                            "first two give the flat picture that loses least.")},
            {tr("Quadratic error"), tr("An error made of the squares of the misses.")},
            {tr("R² and RMSE"),
             tr("Scores of a regression. RMSE is the root of the mean squared miss. R² is 1 for a perfect "
                "fit, and 0 for one no better than always answering the mean.")},
            {tr("Ravine"), tr("A valley that is steep across and gentle along. A rate that is safe for its "
                              "walls crawls along its floor.")},
            {tr("Regression"), tr("Learning to predict an amount, such as a price, and not a class.")},
            {tr("ReLU"), tr("The activation that passes a positive sum as it is, and gives 0 for any other. "
                            "It is dead if it gives 0 on every row.")},
            {tr("Row, or example"), tr("One case to learn from: its inputs and its target.")},
            {tr("Run"), tr("The steps of training from one start. A pinned run is kept for comparison.")},
            {tr("Saddle"), tr("A level place where the ground rises one way and falls another.")},
            {tr("Saturation"), tr("A neuron’s sum lies on a flat end of its activation, so its slope is near "
                                  "0 and it hardly learns.")},
            {tr("Scaling of inputs"), tr("Shifting and stretching the inputs to like sizes, so that one "
                                         "learning rate suits all the weights.")},
            {tr("Scene"), tr("All that Downhill has open: the data, the model, the training and the views. "
                             "It is saved as one file.")},
            {tr("Seed of random numbers"),
             tr("The number that random choices come from. The same seed gives the same choices again.")},
            {tr("Sigmoid"), tr("The S-shaped activation that squeezes any sum to between 0 and 1.")},
            {tr("Slice"), tr("The error over a flat cut through many parameters, such as two weights with "
                             "all the others held still.")},
            {tr("Slope, or derivative"), tr("How fast one number changes as another grows. For the error "
                                            "along one parameter it is written ∂J/∂w.")},
            {tr("Softmax"), tr("An activation for a whole layer, which turns its sums into probabilities "
                               "that add up to 1.")},
            {tr("Step, or iteration"), tr("One update of the parameters.")},
            {tr("Stochastic gradient descent"),
             tr("Gradient descent on one row or a small batch at a time. Its steps are cheap, but noisy.")},
            {tr("Target, or label"), tr("The right answer for a row.")},
            {tr("Threshold"), tr("What a neuron’s weighted inputs must pass for it to fire. It is the bias "
                                 "with the other sign.")},
            {tr("Vanishing gradients"), tr("On the way back through many layers the slopes are multiplied by "
                                           "small numbers, so the first layers hardly learn.")},
            {tr("Verdict"), tr("What Downhill finds when a run stops: a minimum, a plateau, a divergence or "
                               "something else, and why.")},
            {tr("Weight"), tr("A parameter that says how much one input counts in a neuron’s sum, and "
                              "whether for or against.")},
        };
    }
};

} // namespace

std::vector<Definition> vocabulary() {
    std::vector<Definition> words = Vocabulary::inOwnLetters();
    for (auto& [word, meaning] : words)
        meaning = lettered(meaning);
    std::ranges::sort(words, {}, [](const Definition& each) { return each.first.toLower(); });
    return words;
}

} // namespace downhill
