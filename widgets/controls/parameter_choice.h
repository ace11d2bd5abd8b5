#pragma once

#include "core/model/problem.h"
#include "widgets/controls/choice.h"

namespace downhill {

/// A drop-down list of a problem's weights and biases. Their names are made only as they are shown.
class ParameterChoice : public Choice {
public:
    ParameterChoice(const QString& id, const QString& name, const std::function<void(int)>& onPick);

    void showParameter(const Problem& problem, int index);

private:
    class Symbols;
    Symbols* symbols_;
};

} // namespace downhill
