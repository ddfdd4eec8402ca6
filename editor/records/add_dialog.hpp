#pragma once

#include "edit_dialog.hpp"

#include <maeul/workshop/records.hpp>

#include <QFormLayout>
#include <QLineEdit>

class QComboBox;

namespace maeul::editor {

class RecordBox;

/// What every new record is asked: an id and its texts.
class NewRecordDialog : public EditDialog {
    Q_OBJECT

public:
    std::string id() const { return mId->text().trimmed().toStdString(); }

protected:
    NewRecordDialog(QWidget* parent, Workspace& workspace, TableKind table, const QString& title, const QString& verb);

    Result<workshop::Edit> add(workshop::NewRecord record) const;
    void addIdRow();
    /// Unless the user has typed one.
    void suggestIdAfter(std::string_view id);
    /// They start with the texts of `original`, if there is such a record.
    void addTextRows(std::string_view original = {});
    QFormLayout& form() const { return *mForm; }
    TableKind table() const { return mTable; }

private:
    struct TextBox {
        std::string column;
        QString atFirst;
        QLineEdit* box;
    };

    TableKind mTable;
    QFormLayout* mForm = new QFormLayout;
    QLineEdit* mId = new QLineEdit;
    std::vector<TextBox> mTexts;
};

class DuplicateDialog : public NewRecordDialog {
    Q_OBJECT

public:
    DuplicateDialog(QWidget* parent, Workspace& workspace, TableKind table, std::string original);

private:
    Result<workshop::Edit> makeEdit() const override;

    std::string mOriginal;
};

class AddCandidateDialog : public NewRecordDialog {
    Q_OBJECT

public:
    AddCandidateDialog(QWidget* parent, Workspace& workspace, std::string like);

private:
    Result<workshop::Edit> makeEdit() const override;
    /// Whose traits the newcomer starts with; null if the role has nobody.
    const Candidate* model() const;
    void suggest();

    std::string mLike;
    RecordBox* mRole;
    RecordBox* mPersona;
    QLineEdit* mPrice = new QLineEdit;
    QComboBox* mCurrency;
    QLabel* mNote = makeNote("copied");
};

/// For every table but the roster.
class AddRecordDialog : public NewRecordDialog {
    Q_OBJECT

public:
    AddRecordDialog(QWidget* parent, Workspace& workspace, TableKind table, const std::string& like);

private:
    struct Required {
        const Field* field;
        QWidget* box;
    };

    Result<workshop::Edit> makeEdit() const override;
    std::string like() const;
    void addRequiredRows();
    void showStart();

    QComboBox* mLike;
    std::vector<Required> mRequired;
    QLabel* mNote = makeNote("copied");
};

} // namespace maeul::editor
