#include "widgets/practice/gradebook_dialog.h"

#include "core/explain/numbers.h"
#include "core/grading/gradebook_text.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/theme.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace downhill {
namespace {

class GradeRows final : public QAbstractTableModel {
public:
    enum Column { Student, Points, Status, Note, Count };

    GradeRows(std::shared_ptr<const Gradebook> book, QObject* parent)
        : QAbstractTableModel(parent), book_(std::move(book)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(book_->grades.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Count; }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(column);
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{GradebookDialog::tr("Student"), GradebookDialog::tr("Points"),
                           GradebookDialog::tr("Status"), GradebookDialog::tr("Note")}
            .value(column);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Grade& grade = book_->grades[index.row()];
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        if (role == Qt::ForegroundRole && index.column() == Status && grade.needsLook())
            return theme().negative;
        if (role == Qt::ForegroundRole && index.column() == Student && grade.student.isEmpty())
            return theme().muted;
        if (role != Qt::DisplayRole)
            return {};
        QStringList whose{grade.student, grade.typedName, grade.file.section('/', -1)};
        whose.removeAll({});
        return QStringList{whose.value(0), grade.points ? shortText(*grade.points) : QString(),
                           titleOf(grade.status), grade.notes.join(' ')}
            .value(index.column());
    }

private:
    static int alignmentOf(int column) {
        return (Qt::AlignVCenter | (column == Points ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
    }

    std::shared_ptr<const Gradebook> book_;
};

QLabel* gradebookLabel(const QString& id) {
    QLabel* label = wrappingLabel(id);
    label->setMinimumWidth(40); // a long name of a file must not widen the dialog
    return label;
}

} // namespace

GradebookDialog::GradebookDialog(QWidget* parent)
    : QDialog(parent),
      homework_(gradebookLabel("chosenHomework")),
      handIns_(gradebookLabel("chosenHandIns")),
      classList_(gradebookLabel("chosenClassList")),
      dropList_(pushButton("dropClassList", tr("Remove"), [this] { Q_EMIT classListDropped(); })),
      status_(gradebookLabel("markingStatus")),
      table_(new QTableView),
      detail_(gradebookLabel("gradeDetail")),
      slips_(gradebookLabel("classSlips")),
      save_(pushButton("saveGradebook", tr("Save as CSV…"), [this] { Q_EMIT saveWanted(); })) {
    setObjectName("gradebookDialog");
    setWindowTitle(tr("Mark hand-ins"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto chooser = [](const QString& id, const QString& text, const QString& name,
                            const std::function<void()>& act) {
        QPushButton* button = pushButton(id, text, act);
        button->setAccessibleName(name);
        return button;
    };
    const auto line = [](QLabel* chosen, const QList<QWidget*>& buttons) {
        QWidget* holder = rowOf(QList<QWidget*>{chosen} + buttons, 6);
        static_cast<QBoxLayout*>(holder->layout())->setStretch(0, 1);
        return holder;
    };
    QPushButton* files = chooser("chooseHandIns", tr("Files…"), tr("Choose the hand-ins"),
                                 [this] { Q_EMIT handInsWanted(false); });
    QBoxLayout* layout = column(
        this,
        {line(homework_, {chooser("chooseHomework", tr("Choose…"), tr("Choose the homework"),
                                  [this] { Q_EMIT homeworkWanted(); })}),
         line(handIns_,
              {files, chooser("chooseHandInFolder", tr("Folder…"), tr("Choose a folder of hand-ins"),
                              [this] { Q_EMIT handInsWanted(true); })}),
         line(classList_, {dropList_, chooser("chooseClassList", tr("Choose…"), tr("Choose the class list"),
                                              [this] { Q_EMIT classListWanted(); })}),
         status_, table_, detail_, slips_,
         rowOf({nullptr, pushButton("closeGradebook", tr("Close"), [this] { reject(); }), save_}, 8)},
        8);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setStretchFactor(table_, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(true);
    status_->setFont(textFont(14, true));
    setRole(*detail_, "caption");
    table_->setObjectName("gradebook");
    table_->setAccessibleName(tr("The gradebook"));
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(26);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    resize(QSize(860, 640).boundedTo(roomForDialog(*parent)));
    showGradebook({});
    files->setFocus();
}

void GradebookDialog::showChosen(const QString& homework, const QString& handIns, const QString& classList) {
    const auto orElse = [](const QString& chosen, const QString& wish) {
        return chosen.isEmpty() ? wish : chosen.simplified().left(120);
    };
    homework_->setText(tr("Homework: %1").arg(orElse(homework, tr("the file that the class was given"))));
    handIns_->setText(tr("Hand-ins: %1").arg(orElse(handIns, tr("files, a zip archive or a folder"))));
    classList_->setText(tr("Class list: %1").arg(orElse(classList, tr("optional, to see who is missing"))));
    dropList_->setVisible(!classList.isEmpty());
    for (const auto& [label, chosen] :
         {std::pair{homework_, homework}, {handIns_, handIns}, {classList_, classList}})
        setRole(*label, chosen.isEmpty() ? "caption" : "");
}

void GradebookDialog::showGradebook(const std::shared_ptr<const Gradebook>& book) {
    QAbstractItemModel* old = table_->model();
    table_->setModel(book ? new GradeRows(book, this) : nullptr);
    delete old;
    save_->setEnabled(book != nullptr);
    setRole(*save_, book ? "primary" : "");
    detail_->hide();
    slips_->setVisible(book && !book->slips.empty());
    if (!book)
        return;
    const bool narrow = isNarrow(*parentWidget());
    tell(summaryOf(*book));
    slips_->setText(tr("The commonest slips:") + "\n•  " + slipLines(*book, narrow ? 3 : 5).join("\n•  "));
    table_->setColumnHidden(GradeRows::Note, narrow);
    table_->setColumnWidth(GradeRows::Student, narrow ? 124 : 240);
    table_->setColumnWidth(GradeRows::Points, narrow ? 56 : 72);
    table_->setColumnWidth(GradeRows::Status, narrow ? 80 : 150);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, book](const QModelIndex& index) {
                if (!index.isValid())
                    return;
                const Grade& grade = book->grades[index.row()];
                detail_->setText((QStringList{grade.file} + grade.notes).join('\n').trimmed().left(600));
                detail_->setVisible(!detail_->text().isEmpty());
            });
}

void GradebookDialog::tell(const QString& plainText, bool isError) {
    status_->setText(plainText);
    setRole(*status_, isError ? "error" : "");
}

} // namespace downhill
