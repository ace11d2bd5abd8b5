#pragma once

#include "widgets/panel.h"

#include <QHash>

class QGridLayout;
class QToolButton;

namespace downhill {

class Readout;

/// A group of settings in the sidebar: a one-line summary that opens into a form.
class Section : public Panel {
    Q_OBJECT

public:
    Section(Intents& intents, const QString& id, const QString& title);

    void setOpen(bool open);
    /// For a lesson's page: no header, and only the rows with these ids. None brings the whole section back.
    void showOnly(const std::optional<QStringList>& ids);

protected:
    virtual QString summary() const = 0;
    /// Makes the form, when the section is first opened.
    virtual void build() = 0;
    /// Called only while the section is open. `before` is empty if it has only just been opened.
    virtual void fill(const Moment& before) = 0;

    /// Adds a labelled row, or without a label one that spans the form, and returns the field.
    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }
    void showRow(QWidget* field, bool shown);

    void refresh(const Moment& before) final;

private:
    void addRow(const QString& label, QWidget* field);
    bool isAskedFor(const QWidget& field) const;
    void updateRow(QWidget* field);

    QToolButton* header_;
    Readout* summary_;
    QWidget* body_;
    QGridLayout* form_; ///< Qt 6.4's QFormLayout writes out of bounds when rows are hidden
    struct Row {
        QWidget* caption = nullptr;
        bool applies = true; ///< to the scene
    };
    QHash<QWidget*, Row> rows_;
    std::optional<QStringList> only_;
    bool open_ = false; ///< by the user's choice
};

} // namespace downhill
