#pragma once

#include "tables/grid_model.hpp"

#include <maeul/workshop/translations.hpp>

namespace maeul::editor {

/// The table of texts, with what a translator needs: coverage, filters, and a record of what was translated.
class TextsModel : public GridModel {
    Q_OBJECT

public:
    struct Filter {
        enum class Kind { All, Missing, Stale, AnyProblem, Code };

        Kind kind = Kind::All;
        std::string code{};
        /// Empty for every language.
        std::string locale{};
    };

    TextsModel(Workspace& workspace, QObject* parent);

    /// False if it shows just these already.
    bool show(workshop::LoadedPackPtr loaded, Problems problems);
    void filter(Filter filter, const QString& words);

    const workshop::LoadedPackPtr& loaded() const { return mLoaded; }
    const Problems& problemsAt(const std::string& key, std::size_t language) const;
    /// Of the problems that some cell has.
    const std::set<std::string_view>& codes() const { return mCodes; }

    Result<workshop::Edit> editFor(std::span<const workshop::CellChange> changes) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    void arrange(std::vector<std::size_t>& rows) override;

private:
    bool isMissing(const std::string& key, std::size_t language) const;
    bool passes(const std::string& key) const;
    bool passes(const std::string& key, std::size_t language) const;
    Severity severityAt(const std::string& key, std::size_t language) const;
    QString coverageText(std::size_t language) const;

    const workshop::WorkingCopy& working() const { return mOwner.working(); }

    const Workspace& mOwner;
    workshop::LoadedPackPtr mLoaded;
    Problems mAll;
    std::map<std::pair<std::string, std::size_t>, Problems> mByCell;
    std::set<std::string_view> mCodes;
    std::vector<workshop::Coverage> mCoverage;
    Filter mFilter;
    /// Keys that have passed this filter. They stay, so that a row does not vanish as it is mended.
    std::set<std::string> mPassed;
};

/// The other language that a reader of this one is shown for a key; null if there is no need, or none has it.
const Language* fallbackFor(const PackPtr& pack, std::size_t language, Id<Text> key);

} // namespace maeul::editor
