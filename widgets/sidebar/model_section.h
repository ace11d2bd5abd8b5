#pragma once

#include "widgets/sidebar/section.h"

class QCheckBox;
class QTableView;

namespace downhill {

class Choice;
class FormulaField;
class ParameterTable;

/// The activations or the formula, and every weight and bias.
class ModelSection : public Section {
    Q_OBJECT

public:
    explicit ModelSection(Intents& intents);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    void buildNetworkChoices();
    void fillShape();

    FormulaField* formula_ = nullptr;
    QWidget* toFormula_ = nullptr;
    Choice* hidden_ = nullptr;
    Choice* output_ = nullptr;
    Choice* loss_ = nullptr;
    Choice* initial_ = nullptr;
    QWidget* layers_ = nullptr;
    QCheckBox* biases_ = nullptr;
    ParameterTable* parameters_ = nullptr;
    QTableView* table_ = nullptr;
    bool wantsToType_ = false; ///< once the formula that was asked for is on show
};

} // namespace downhill
