#include "core/homework/pasting.h"

#include "core/homework/pasted_matrix.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct BlankSpot {
    int row = 0;
    int column = 0;
};

std::optional<BlankSpot> spotOf(const Blanks& blanks, const QString& field) {
    for (int row = 0; row < std::ssize(blanks); ++row)
        if (const auto found = std::ranges::find(blanks[row], field, &Blank::field);
            found != blanks[row].end())
            return BlankSpot{row, static_cast<int>(found - blanks[row].begin())};
    return std::nullopt;
}

Blanks partOf(const Blanks& blanks, const BlankSpot& first, qsizetype rows, qsizetype columns) {
    Blanks part;
    for (const std::vector<Blank>& row : std::span(blanks).subspan(first.row, rows))
        part.emplace_back(row.begin() + first.column, row.begin() + first.column + columns);
    return part;
}

/// Finds all the ways in which what was pasted could be meant, and takes the one, if there is only one.
class Paster {
    Q_DECLARE_TR_FUNCTIONS(Paster)

public:
    Paster(const Draft& draft, QString field) : draft_(draft), field_(std::move(field)) {}

    Pasting paste(const PastedMatrix& pasted) {
        for (const WrittenMatrix& matrix : pasted.readings) {
            const Problem model = draft_.model();
            if (const auto index = model.parameterNamed(field_))
                tryInLayer(matrix, model.network().placeOf(*index));
            else
                tryInRows(matrix, pasted.isCode);
        }
        if (pasted.isCode && std::ranges::count(ways_, Whole, &Way::fit) > 0) // [1,2;3,4] is no column of two
            std::erase_if(ways_, [](const Way& way) { return way.fit == Part; });
        return outcome(pasted);
    }

private:
    enum Fit { Whole, Part, OnRequest };

    struct Way {
        Fit fit;
        Draft draft;
        QString label;
        QString report;
    };

    /// The numbers go into the blanks in the order of reading.
    void add(Fit fit, const WrittenMatrix& matrix, const Blanks& blanks, const QString& label = {}) {
        constexpr int mostQuoted = 3;
        QStringList numbers;
        for (const QStringList& row : matrix)
            numbers += row;
        Draft filled = draft_;
        QStringList quoted;
        int next = 0;
        for (const std::vector<Blank>& row : blanks)
            for (const Blank& blank : row) {
                if (next < mostQuoted)
                    quoted << blank.name() + " = " + numbers[next].left(12);
                filled.set(blank.field, numbers[next++]);
                filled.setRows(std::max(filled.rows(), blank.row));
            }
        const QString first = blanks.front().front().name();
        if (std::ranges::count(ways_, filled, &Way::draft) == 0)
            ways_.push_back(
                {fit, filled, label.isEmpty() ? quoted.join(";  ") + (next > mostQuoted ? " …" : "") : label,
                 next == 1 ? tr("Filled in %1.").arg(first)
                           : tr("Filled in from %1 to %2.").arg(first, blanks.back().back().name())});
    }

    void tryInLayer(const WrittenMatrix& matrix, const Place& place) {
        const auto rows = matrix.size();
        const auto columns = matrix.front().size();
        const bool isList = rows == 1 || columns == 1;
        const std::vector<Blank> biases = draft_.biases(place.layer);
        if (place.isBias()) {
            wanted_ = tr("this layer has one bias for each neuron, %1 in all").arg(biases.size());
            if (isList && rows * columns == std::ssize(biases))
                add(Whole, matrix, {biases});
            if (!ways_.empty() || isList)
                return;
        }

        const Blanks weights = draft_.weights(place.layer);
        const auto height = std::ssize(weights);
        const auto width = std::ssize(weights.front());
        const bool byInput = draft_.book().lettering.inputFirst;
        if (!place.isBias()) {
            wanted_ = (byInput ? tr("these weights are %1 × %2, with a row for each input")
                               : tr("these weights are %1 × %2, with a row for each neuron"))
                          .arg(height)
                          .arg(width);
            const BlankSpot spot = *spotOf(weights, field_);
            if ((rows == height && columns == width) ||
                (isList && (height == 1 || width == 1) && rows * columns == height * width))
                add(Whole, matrix, weights);
            else if (rows == 1 && columns == width)
                add(Part, matrix, {weights[spot.row]});
            else if (columns == 1 && rows == height)
                add(Part, matrix, partOf(weights, {0, spot.column}, height, 1));
            if (!isList && rows == width && columns == height)
                add(OnRequest, transposed(matrix), weights, tr("Paste it transposed"));
        }
        if (!biases.empty())
            tryWithBiases(matrix, place.layer, isList && biases.size() == 1);
    }

    /// Books put the biases at either end, so that has to be asked.
    void tryWithBiases(const WrittenMatrix& matrix, int layer, bool isListOfOneNeuron) {
        for (const bool first : {false, true}) {
            const Blanks both = draft_.weightsAndBiases(layer, first);
            if (matrix.size() * matrix.front().size() == std::ssize(both) * std::ssize(both.front()) &&
                (isListOfOneNeuron || matrix.size() == std::ssize(both)))
                add(OnRequest, matrix, both,
                    first ? tr("The biases come first") : tr("The biases come last"));
        }
    }

    void tryInRows(const WrittenMatrix& matrix, bool isCode) {
        const Blanks all = draft_.values(draft_.mostRows());
        const BlankSpot spot = *spotOf(all, field_);
        const int inputs = draft_.model().network().width(0);
        const auto whole = std::ssize(all.front());
        const bool isInput = spot.column < inputs;
        const auto width = isInput ? inputs : whole - inputs;
        const auto put = [&](Fit fit, const WrittenMatrix& values, int column, const QString& label = {}) {
            if (const int end = spot.row + static_cast<int>(values.size()); end <= draft_.mostRows())
                add(fit, values,
                    partOf(draft_.values(std::max(end, draft_.rows())), {spot.row, column}, values.size(),
                           values.front().size()),
                    label);
            else
                wanted_ = tr("the form has room for rows up to %1; open a longer table from a file")
                              .arg(draft_.mostRows());
        };
        wanted_ = (isInput ? tr("each row here is one example, and its inputs number %1")
                           : tr("each row here is one example, and its targets number %1"))
                      .arg(width);
        const int first = isInput ? 0 : inputs;
        const auto rows = matrix.size();
        const auto columns = matrix.front().size();
        if (columns == width)
            put(Whole, matrix, first);
        if (rows == width) // a column for each example; a single one is how books write x
            put(width == 1 || columns == 1 ? Whole : OnRequest, transposed(matrix), first,
                width == 1 || columns == 1 ? QString() : tr("Paste it transposed"));
        if (isInput && columns == whole)
            put(isCode ? OnRequest : Whole, matrix, 0, isCode ? tr("The targets come last") : QString());
        if (columns == 1 && spot.row == 0 && rows == draft_.rows())
            put(Part, matrix, spot.column);
    }

    Pasting outcome(const PastedMatrix& pasted) const {
        std::vector<const Way*> sure;
        std::vector<DraftOffer> others;
        for (const Way& way : ways_)
            if (way.fit == OnRequest)
                others.push_back({way.label, way.draft});
            else
                sure.push_back(&way);
        if (sure.empty()) {
            const WrittenMatrix& matrix = pasted.readings.front();
            return {{},
                    tr("Nothing was filled in: what was pasted is %1 × %2, but %3.")
                        .arg(matrix.size())
                        .arg(matrix.front().size())
                        .arg(wanted_),
                    others};
        }
        if (sure.size() == 1) {
            QStringList said{sure.front()->report};
            if (pasted.hadHeadings)
                said << tr("The headings were left out.");
            if (!others.empty())
                said << tr("Check that it is the right way round: %1.").arg(wanted_);
            return {sure.front()->draft, said.join(' '), others};
        }
        Pasting doubtful{{},
                         pasted.readings.size() > 1
                             ? tr("The commas may be decimal, or stand between the numbers. Which is meant?")
                             : tr("These numbers fit in more than one way. Which is meant?")};
        for (const Way* way : sure)
            doubtful.offers.push_back({way->label, way->draft});
        return doubtful;
    }

    const Draft& draft_;
    QString field_;
    QString wanted_; ///< what would fit, as the end of a sentence
    std::vector<Way> ways_;
};

} // namespace

Pasting paste(const Draft& draft, const QString& field, const QString& text) {
    try {
        return Paster(draft, field).paste(readPastedMatrix(text));
    } catch (const InputError& error) {
        return {{}, error.message()};
    }
}

} // namespace downhill
