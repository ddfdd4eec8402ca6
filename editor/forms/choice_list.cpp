#include "choice_list.hpp"

#include "choices.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/text/search.hpp>

namespace maeul::editor {
namespace {

constexpr int rowHeight = 26;
constexpr int mostRows = 9;

} // namespace

std::optional<workshop::RecordRef> recordNamed(const Pack& pack, std::span<const TableKind> tables,
                                               std::string_view id) {
    for (const TableKind table : tables)
        if (const auto index = pack.table(table).ids.find(id))
            return workshop::RecordRef{table, *index};
    return std::nullopt;
}

class ChoiceList::Model : public QAbstractListModel {
public:
    Model(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), mWorkspace(workspace) {}

    void load(const Field& field, const QString& words, std::optional<QStringList> checked) {
        const Pack& pack = mWorkspace.pack();
        const text::Query query(words.toStdString());
        beginResetModel();
        mTables = field.type.targets;
        mChecked = std::move(checked);
        mIds.clear();
        for (const QString& choice : choicesFor(field, mWorkspace)) {
            const std::string id = choice.toStdString();
            const auto record = recordNamed(pack, mTables, id);
            if (words.isEmpty() || query.matches(text::Searchable(record ? wordsOf(pack, *record) : id)))
                mIds << choice;
        }
        endResetModel();
    }

    const QStringList& ids() const { return mIds; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(mIds.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const QString& id = mIds[index.row()];
        const auto record = recordNamed(mWorkspace.pack(), mTables, id.toStdString());
        const QString name = record ? qt(nameOf(mWorkspace.display(), *record)) : id;
        switch (role) {
        case Qt::DisplayRole: return name == id ? id : id + " · " + name;
        case Qt::DecorationRole:
            return record && !mWorkspace.iconOf(*record).isNull() ? mWorkspace.iconOf(*record) : QVariant();
        case Qt::CheckStateRole:
            return mChecked ? int(mChecked->contains(id) ? Qt::Checked : Qt::Unchecked) : QVariant();
        case Qt::SizeHintRole: return QSize(1, rowHeight);
        default: return {};
        }
    }

private:
    const Workspace& mWorkspace;
    std::vector<TableKind> mTables;
    QStringList mIds;
    std::optional<QStringList> mChecked;
};

ChoiceList::ChoiceList(const Workspace& workspace, QWidget& box)
    : QListView(box.window()), mBox(box), mModel(new Model(workspace, this)) {
    setObjectName("choices");
    setModel(mModel);
    setFocusPolicy(Qt::NoFocus);
    setUniformItemSizes(true);
    setIconSize({20, 20});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&box, &QObject::destroyed, this, &QObject::deleteLater);
}

void ChoiceList::offer(const Field& field, const QString& words, std::optional<QStringList> checked) {
    const QStringList before = mModel->ids();
    const int scrolled = verticalOffset();
    mModel->load(field, words, std::move(checked));
    place();
    setVisible(!mModel->ids().isEmpty());
    raise();
    if (before == mModel->ids()) {
        doItemsLayout();
        scrollTo(mModel->index(scrolled / rowHeight), PositionAtTop);
    }
    if (!words.isEmpty())
        setCurrentIndex(mModel->index(int(std::max<qsizetype>(0, mModel->ids().indexOf(words)))));
}

void ChoiceList::place() {
    const QRect box(mBox.mapTo(parentWidget(), QPoint()), mBox.size());
    setStyleSheet("QListView { border: 1px solid " + theme().muted.name() + " }" + emptyBoxStyle);
    resize(std::max(box.width(), 270), std::min(int(mModel->ids().size()), mostRows) * rowHeight + 2 * frameWidth());
    const bool fitsBelow = box.bottom() + height() < parentWidget()->height();
    move(std::min(box.left(), parentWidget()->width() - width() - 4),
         fitsBelow ? box.bottom() + 1 : box.top() - height());
}

void ChoiceList::step(int rows) {
    setCurrentIndex(mModel->index(std::clamp(currentIndex().row() + rows, 0, int(mModel->ids().size()) - 1)));
}

QString ChoiceList::highlighted() const {
    return isVisible() ? mModel->ids().value(currentIndex().row()) : QString();
}

} // namespace maeul::editor
