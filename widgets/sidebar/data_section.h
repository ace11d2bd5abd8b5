#pragma once

#include "widgets/sidebar/section.h"

class QLabel;
class QMenu;
class QPushButton;

namespace downhill {

class Choice;
class ColumnList;
class LabelledSlider;
class NumberField;

/// What the network learns from, and how that is prepared.
class DataSection : public Section {
    Q_OBJECT

public:
    DataSection(Intents& intents, QAction* choose, QAction* open);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    void buildRecipe();
    void buildPreparation();
    void editRecipe(const std::function<void(Recipe&)>& change);
    void editPreparation(const QString& label, const std::function<void(Preparation&)>& change);
    void listDerivedInputs(QMenu& menu);
    void fillRecipe(const std::optional<Recipe>& recipe);
    QString description() const;

    QAction* choose_;
    QAction* open_;
    NumberField* count_ = nullptr;
    NumberField* seed_ = nullptr;
    QWidget* countAndSeed_ = nullptr;
    std::vector<std::pair<LabelledSlider*, double Recipe::*>> amounts_;
    QLabel* description_ = nullptr;
    QPushButton* editColumns_ = nullptr;
    std::vector<ColumnList*> columns_;
    Choice* scaling_ = nullptr;
    LabelledSlider* testShare_ = nullptr;
    QAction* derived_ = nullptr;
    QWidget* tools_ = nullptr;
};

} // namespace downhill
