#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace maeul::editor {

/// Sorts by `Qt::UserRole`. Texts go by the pack's language, and the numbers in them by size.
class SortedModel : public QSortFilterProxyModel {
public:
    SortedModel(QAbstractItemModel* source, QObject* parent) : QSortFilterProxyModel(parent) {
        setSourceModel(source);
        setSortRole(Qt::UserRole);
    }

    void setLanguage(const QString& locale) {
        mCollator = QCollator(QLocale(locale));
        mCollator.setNumericMode(true);
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const QVariant key = left.data(sortRole());
        if (key.typeId() != QMetaType::QString)
            return QSortFilterProxyModel::lessThan(left, right);
        return mCollator(key.toString(), right.data(sortRole()).toString());
    }

private:
    QCollator mCollator;
};

} // namespace maeul::editor
