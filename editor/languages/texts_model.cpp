#include "texts_model.hpp"

#include "common/strings.hpp"

namespace maeul::editor {
namespace {

/// A missing text has no value to find its problems by, so this model keeps them by cell itself.
const ProblemIndex& noProblems() {
    static const ProblemIndex none;
    return none;
}

} // namespace

const Language* fallbackFor(const PackPtr& pack, std::size_t language, Id<Text> key) {
    const Language& own = pack->texts.languages[language];
    if (!own.find(key).empty())
        return nullptr;
    const Language* fallback = nullptr;
    Display display(pack, own.locale());
    display.observeFallbacks([&](Id<Text>, const Language& used) { fallback = &used; });
    display.text(key);
    return fallback;
}

TextsModel::TextsModel(Workspace& workspace, QObject* parent)
    : GridModel(workspace, noProblems(), parent), mOwner(workspace) {}

bool TextsModel::show(workshop::LoadedPackPtr loaded, Problems problems) {
    if (loaded == mLoaded && problems == mAll)
        return false;
    mLoaded = std::move(loaded);
    mAll = std::move(problems);
    mCoverage = workshop::coverageOf(*mLoaded);
    mByCell.clear();
    mCodes.clear();
    for (const Problem& problem : mAll) {
        const auto place = workshop::textPlaceOf(*mLoaded, problem);
        if (!place || place->key.empty())
            continue;
        mByCell[{place->key, place->language}].push_back(problem);
        mCodes.insert(problem.code);
    }
    auto texts = workshop::Grid::open(mLoaded, "texts");
    setGrid(texts ? std::optional(std::move(*texts)) : std::nullopt);
    if (columnCount() > 0)
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (rowCount() > 0)
        Q_EMIT headerDataChanged(Qt::Vertical, 0, 0);
    return true;
}

void TextsModel::filter(Filter filter, const QString& words) {
    mFilter = std::move(filter);
    mPassed.clear();
    search(words);
}

const Problems& TextsModel::problemsAt(const std::string& key, std::size_t language) const {
    static const Problems none;
    const auto found = mByCell.find({key, language});
    return found == mByCell.end() ? none : found->second;
}

bool TextsModel::isMissing(const std::string& key, std::size_t language) const {
    return fallbackFor(mLoaded->pack, language, mLoaded->pack->texts.find(key)) != nullptr;
}

Severity TextsModel::severityAt(const std::string& key, std::size_t language) const {
    // A language that has hardly been begun has one problem, and not one for each text.
    Severity worst = isMissing(key, language) ? Severity::Note : Severity::Off;
    for (const Problem& problem : problemsAt(key, language))
        worst = std::max(worst, problem.severity);
    return worst;
}

bool TextsModel::passes(const std::string& key, std::size_t language) const {
    switch (mFilter.kind) {
    case Filter::Kind::Missing: return isMissing(key, language);
    case Filter::Kind::Stale: return workshop::isStale(*mLoaded, language, mLoaded->pack->texts.find(key));
    case Filter::Kind::AnyProblem: return severityAt(key, language) != Severity::Off;
    case Filter::Kind::Code: return std::ranges::contains(problemsAt(key, language), mFilter.code, &Problem::code);
    default: return true;
    }
}

bool TextsModel::passes(const std::string& key) const {
    for (std::size_t language = 0; language < mCoverage.size(); ++language)
        if ((mFilter.locale.empty() || mFilter.locale == mCoverage[language].locale) && passes(key, language))
            return true;
    return false;
}

void TextsModel::arrange(std::vector<std::size_t>& rows) {
    if (mFilter.kind != Filter::Kind::All)
        std::erase_if(rows, [&](std::size_t row) {
            const std::string key(grid()->id(row));
            if (passes(key))
                mPassed.insert(key);
            return !mPassed.contains(key);
        });
}

Result<workshop::Edit> TextsModel::editFor(std::span<const workshop::CellChange> changes) const {
    Result<workshop::Edit> edit = GridModel::editFor(changes);
    const Pack& pack = working().pack();
    if (!edit || edit->files.empty() || working().loaded()->origins.isLanguageLost ||
        working().files().parse(recordPathOf(pack.settings.paths))->isMissing())
        return edit;
    std::map<std::size_t, std::set<std::string>> translated;
    for (const auto& [key, locale, text] : changes)
        if (const workshop::Column& column = *grid()->column(locale);
            pack.texts.exactly(locale) != pack.sourceLanguage() && text != grid()->cell(*grid()->find(key), column))
            translated[column.language].insert(key);
    if (translated.empty())
        return edit;
    return workshop::makeEdit(working(), edit->title, [&](workshop::Editing& editing) {
        for (const workshop::FileEdit& file : edit->files)
            editing.write(file.path, file.appliedTo(workshop::contentOf(*editing.files().parse(file.path))));
        for (const auto& [language, keys] : translated)
            workshop::acceptTranslations(editing, {.language = language, .keys = keys});
    });
}

QVariant TextsModel::data(const QModelIndex& index, int role) const {
    if (role != SeverityRole && role != Qt::ToolTipRole && role != Qt::DisplayRole)
        return GridModel::data(index, role);
    const std::string key = cellAt(index).id;
    const std::size_t language = columnAt(index.column()).language;
    if (role == SeverityRole)
        return int(severityAt(key, language));
    if (role == Qt::DisplayRole)
        return isMissing(key, language) ? tr("missing") : GridModel::data(index, role);
    QStringList lines;
    for (const Problem& problem : problemsAt(key, language))
        lines << qt(problem.message);
    return lines.isEmpty() ? GridModel::data(index, role) : toolTipOf(lines.join('\n'));
}

QString TextsModel::coverageText(std::size_t language) const {
    const auto& [locale, total, missing, empty, extra, stale] = mCoverage[language];
    const std::size_t done = total - missing - empty;
    const QString name = withoutMnemonic(qt(locale));
    if (&mLoaded->pack->texts.languages[language] == mLoaded->pack->sourceLanguage())
        return tr("%1, the source").arg(name) + '\n' + tr("%1 in all").arg(total);
    // Rounded down, so that 100% means all.
    return tr("%1, %2%").arg(name, QString::number(total == 0 ? 100 : 100 * done / total)) + '\n' +
           (stale == 0 ? tr("%1 of %2").arg(done).arg(total)
                       : tr("%1 of %2, %n stale", nullptr, int(stale)).arg(done).arg(total));
}

QVariant TextsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole && section >= 0 &&
        section < std::min(columnCount(), int(mCoverage.size())))
        return coverageText(std::size_t(section));
    return GridModel::headerData(section, orientation, role);
}

} // namespace maeul::editor
