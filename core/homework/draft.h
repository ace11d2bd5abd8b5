#pragma once

#include "core/scene/book.h"
#include "core/support/input_error.h"

#include <QMap>

namespace downhill {

enum class BiasUse { Learn, Fixed, HiddenOnly, None };
template <>
struct Names<BiasUse> {
    static constexpr auto all = std::to_array({"learn", "fixed", "hidden-only", "none"});
};

/// A place for one number in the form.
struct Blank {
    QString field; ///< where a draft keeps its text
    Symbol symbol;
    int row = 0; ///< of the data, from 1; 0 if it has none, or there is only one
    Interval allowed{-1e150, 1e150};
    QString usual = {}; ///< what it stands for while empty, if it may be

    QString name() const;
};
using Blanks = std::vector<std::vector<Blank>>;

/// What is wrong with a draft, and in which of its fields.
struct DraftError : InputError {
    DraftError(QString at, const QString& message) : InputError(message), field(std::move(at)) {}

    QString field;
};

/// A homework as far as it has been typed. It keeps every field as text, also those that other sizes or fewer
/// rows have no use for, so that nothing typed is lost.
class Draft {
public:
    using Fields = QMap<QString, QString>;

    static constexpr int mostLayers = 6;
    static constexpr int mostParameters = 400;
    static constexpr int mostValues = 800; ///< in all the rows

    explicit Draft(const Book& book = {}, Fields fields = {});

    const Fields& fields() const { return fields_; }
    QString text(const QString& field) const { return fields_.value(field); }
    void set(const QString& field, const QString& text);
    bool hasNumbers() const;

    const Book& book() const { return book_; }
    /// The network stays the same, so biases that become thresholds change sign.
    void setBook(const Book& book);

    /// The network keeps its last shape while the sizes will not do.
    void setSizes(const QString& text);
    /// Throws DraftError.
    void checkSizes() const;

    int rows() const;
    int mostRows() const;
    void setRows(int rows) { set("rows", QString::number(rows)); }

    // Where nothing is chosen, or the choice no longer fits, each suits the others.
    static QString activationField(int layer, int depth);
    BiasUse biases() const;
    Rule rule() const;
    int batch() const;
    /// The network, its error and the book's conventions, with no data.
    Problem model() const;

    /// A layer's weights, which way round the book writes them.
    Blanks weights(int layer) const;
    /// Empty if the layer has none.
    std::vector<Blank> biases(int layer) const;
    /// Both in one table, with the biases as one more input, before or after the others.
    Blanks weightsAndBiases(int layer, bool biasesFirst) const;
    /// Each of so many rows has its inputs and then its targets.
    Blanks values(int rows) const;
    static Blank rate();
    /// The rule's constants and the penalties, which may stay empty.
    std::vector<Blank> extras() const;

    /// Throws DraftError.
    double number(const Blank& blank) const;
    /// The weights and biases that are still empty become 0.
    Draft withZeros() const;
    /// Throws a DraftError on the first field that will not do.
    Scene scene() const;

    bool operator==(const Draft&) const = default;

private:
    std::vector<int> widths() const;
    Activation activation(int layer, int depth) const;
    Vector start() const;
    Examples examples(std::vector<int>& filledRows) const;
    void checkRule(const Plan& plan, const std::vector<int>& filledRows) const;

    Book book_;
    Fields fields_;
};

} // namespace downhill
