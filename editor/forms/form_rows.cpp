#include "form_rows.hpp"

#include "field_edit.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"

#include <maeul/content/shapes.hpp>

#include <QCoreApplication>

namespace maeul::editor {
namespace {

using json::Path;
using json::Tree;
using json::Value;
using workshop::Column;
using workshop::Edit;
using Container = FieldType::Container;
using Kind = FieldType::Kind;

/// A longer list or object starts folded.
constexpr std::ptrdiff_t mostUnfolded = 16;

Path operator+(Path path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

Field entryOf(Field container) {
    container.type.containers.erase(container.type.containers.begin());
    container.rule.presence = Presence::Required;
    container.fallback.clear();
    return container;
}

Tree blankValueOf(const Field& field, const Pack& pack) {
    if (!field.type.containers.empty())
        return field.type.containers.front() == Container::List ? Tree::array() : Tree::object();
    if (field.type.shape)
        return blankOf(*field.type.shape, pack);
    if (field.type.kind == Kind::Whole || field.type.kind == Kind::Decimal)
        return std::clamp<std::int64_t>(1, field.rule.min, field.rule.max);
    if (field.type.kind == Kind::Flag)
        return false;
    const std::vector<std::string_view> choices = workshop::choicesOf(field, pack);
    return choices.empty() ? std::string_view() : choices.front();
}

QString glimpseOf(Value value) {
    QStringList parts;
    for (const Value member : value)
        if (!member.isContainer() && parts.size() < 3)
            parts << qt(member.is(json::Type::String) ? member.string() : member.raw());
    return parts.join(" · ");
}

class RowMaker {
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    RowMaker(const Workspace& workspace, Value root, const QSet<QString>& opened, const workshop::Grid* grid = nullptr,
             std::size_t row = 0)
        : mWorkspace(workspace), mRoot(root), mOpened(opened), mGrid(grid), mRow(row) {}

    std::vector<FormRow> rows;

    void addFields(std::span<const Field> fields, const Path& path, int depth) {
        for (const Field& field : fields)
            if (!mGrid || !path.empty() || field.key != "id")
                add(field, path + field.key, {.depth = depth, .label = qt(field.key), .help = translated(field.help)});
    }

    void addPersona() {
        for (const Column& column : mGrid->columns())
            if (column.kind == Column::Kind::Persona)
                addCell(column, {.label = qt(column.name)});
    }

    /// The name leads a form, and the other texts end it.
    void addTexts(bool ofName) {
        const Column* first = nullptr;
        for (const Column& column : mGrid->columns()) {
            first = first || column.kind != Column::Kind::Text ? first : &column;
            if (column.kind != Column::Kind::Text || (column.text.name == first->text.name) != ofName)
                continue;
            const QString name = qt(column.text.name);
            if (column.language == 0 && !name.isEmpty())
                rows.push_back({.kind = FormRow::Kind::Heading,
                                .key = name + ".*",
                                .label = name,
                                .help = qt(column.text.keyOf(mGrid->id(mRow)))});
            addCell(column, {.depth = name.isEmpty() ? 0 : 1,
                             .label = qt(mGrid->pack().texts.languages[column.language].locale())});
        }
    }

private:
    const workshop::WorkingCopy* working() const { return &mWorkspace.working(); }
    std::string file() const { return mRoot.document().path(); }

    Path inFile(const Path& path) const {
        Path whole = *json::parsePointer(mRoot.pointer());
        whole.insert(whole.end(), path.begin(), path.end());
        return whole;
    }

    std::function<Result<Edit>()> setting(const Path& path, const std::optional<Tree>& content) const {
        return [working = working(), file = file(), path = inFile(path), content] {
            return workshop::setValue(*working, file, path, content);
        };
    }

    std::function<Result<Edit>()> swapping(Value first, Value second) const {
        if (!first || !second)
            return nullptr;
        return [working = working(), first, second] {
            const QString title = QString("Reorder %1").arg(qt(first.parent().key()));
            return workshop::makeEdit(*working, title.toStdString(), [&](workshop::Editing& editing) {
                editing.json(first).assign(first, Tree(second));
                editing.json(first).assign(second, Tree(first));
            });
        };
    }

    void add(const Field& field, const Path& path, FormRow row) {
        const std::vector<Container>& containers = field.type.containers;
        row.key = rowKeyOf(path);
        row.value = json::valueAt(mRoot, path);
        const bool fitsALine = !field.type.shape && (containers.empty() || containers == std::vector{Container::List});
        const Column* column = mGrid ? mGrid->column(row.key.toStdString()) : nullptr;
        if (fitsALine && column)
            addCell(*column, std::move(row));
        else if (fitsALine)
            addLine(field, path, std::move(row));
        else
            addGroup(field, path, std::move(row));
    }

    void addCell(const Column& column, FormRow row) {
        row.kind = isFlag(column.field) ? FormRow::Kind::Flag : FormRow::Kind::Text;
        row.key = qt(column.name);
        row.help = translated(column.help);
        row.value = mGrid->valueOf(mRow, column);
        row.text = qt(mGrid->cell(mRow, column));
        row.placeholder = qt(mGrid->placeholder(mRow, column));
        if (column.field)
            row.field = *column.field;
        row.write = [working = working(), grid = mGrid->name(), id = std::string(mGrid->id(mRow)),
                     name = column.name](const std::string& typed) {
            return workshop::setCells(*working, grid, std::array{workshop::CellChange{id, name, typed}});
        };
        rows.push_back(std::move(row));
    }

    void addLine(const Field& field, const Path& path, FormRow row) {
        row.kind = isFlag(&field) ? FormRow::Kind::Flag : FormRow::Kind::Text;
        row.field = field;
        row.text = qt(workshop::cellText(field, row.value));
        row.placeholder = qt(workshop::cellText(field, json::Document({}, {field.fallback}).root()));
        row.write = [working = working(), file = file(), path = inFile(path), field, isThere = bool(row.value),
                     current = (row.value ? row.text : row.placeholder).toStdString()](const std::string& typed) {
            const bool isCleared = typed.empty() && field.rule.presence == Presence::Optional;
            return workshop::parseCell(field, typed, working->pack(), {.currentNumber = current})
                .and_then([&](const std::optional<Tree>& content) -> Result<Edit> {
                    if (content && !isCleared)
                        return workshop::setValue(*working, file, path, content);
                    return isThere ? workshop::setValue(*working, file, path, std::nullopt) : Edit();
                });
        };
        rows.push_back(std::move(row));
    }

    void addGroup(const Field& field, const Path& path, FormRow row) {
        const bool isRecord = field.type.containers.empty();
        const bool isList = !isRecord && field.type.containers.front() == Container::List;
        const Value value = row.value;
        const std::ptrdiff_t size = std::ranges::distance(value.begin(), value.end());
        const bool isEntry = !row.buttons.empty();
        const bool folds = isEntry || (!isRecord && size > mostUnfolded && !isList);
        const bool isOpen = !folds || mOpened.contains(row.key);
        const int depth = row.depth + 1;
        row.kind = folds ? FormRow::Kind::Fold : FormRow::Kind::Heading;
        row.isOpen = isOpen;
        row.text = isRecord ? glimpseOf(value) : tr("%n entries", nullptr, int(size));
        if (isList) {
            const Tree blank = blankValueOf(entryOf(field), mWorkspace.pack());
            Tree alone = Tree::array();
            alone.add(blank);
            row.buttons.push_back({FormRow::Button::Add,
                                   value.is(json::Type::Array) ? setting(path + "-", blank) : setting(path, alone)});
        }
        rows.push_back(std::move(row));
        if (isOpen && isRecord)
            addFields(field.type.shape->fields, path, depth);
        else if (isOpen && isList)
            addElements(entryOf(field), path, value, depth);
        else if (isOpen)
            addMembers(entryOf(field), path, value, depth);
    }

    void addElements(const Field& entry, const Path& path, Value list, int depth) {
        if (!list.is(json::Type::Array))
            return;
        Value previous;
        for (int index = 0; const Value element : list) {
            const Path own = path + std::to_string(index++);
            add(entry, own,
                {.depth = depth,
                 .label = QString::number(index) + '.',
                 .buttons = {{FormRow::Button::Up, swapping(previous, element)},
                             {FormRow::Button::Down, swapping(element, element.nextSibling())},
                             {FormRow::Button::Remove, setting(own, std::nullopt)}}});
            previous = element;
        }
    }

    void addMembers(const Field& entry, const Path& path, Value object, int depth) {
        Field key{
            "key", {}, {.presence = Presence::Required, .spelling = Spelling::Free}, {.kind = Kind::String}, nullptr};
        if (entry.type.keyTarget)
            key.type = {.kind = Kind::Reference, .targets = {*entry.type.keyTarget}};
        for (const Value member : object.is(json::Type::Object) ? object : Value()) {
            const auto record = recordNamed(mWorkspace.pack(), key.type.targets, member.key());
            add(entry, path + member.key(),
                {.depth = depth,
                 .label = qt(member.key()),
                 .icon = record ? mWorkspace.iconOf(*record) : QIcon(),
                 .help = record ? qt(nameOf(mWorkspace.display(), *record)) : QString(),
                 .buttons = {{FormRow::Button::Remove, setting(path + member.key(), std::nullopt)}}});
        }
        const auto addKey = [working = working(), file = file(), path = inFile(path), key, entry,
                             object](const std::string& typed) {
            return workshop::parseCell(key, typed, working->pack()).and_then([&](const auto& name) -> Result<Edit> {
                if (object[name->plain()])
                    return Failure(tr("“%1” is there already").arg(qt(name->plain())).toStdString());
                return workshop::setValue(*working, file, path + name->plain(), blankValueOf(entry, working->pack()));
            });
        };
        rows.push_back({.key = rowKeyOf(path + "+"),
                        .depth = depth,
                        .help = tr("Type the key of a new entry, then Enter"),
                        .placeholder = tr("Add…"),
                        .field = key,
                        .write = addKey});
    }

    const Workspace& mWorkspace;
    Value mRoot;
    const QSet<QString>& mOpened;
    const workshop::Grid* mGrid;
    std::size_t mRow;
};

} // namespace

std::vector<FormRow> rowsOfRecord(const Workspace& workspace, const workshop::Grid& grid, std::size_t row,
                                  const QSet<QString>& opened) {
    RowMaker maker(workspace, grid.recordOf(row), opened, &grid, row);
    maker.addTexts(true);
    maker.addPersona();
    if (grid.recordOf(row))
        maker.addFields((grid.table() ? recordShapeOf(*grid.table()) : shapeOf(std::type_identity<Economy>())).fields,
                        {}, 0);
    maker.addTexts(false);
    return std::move(maker.rows);
}

std::vector<FormRow> rowsOfFile(const Workspace& workspace, Value root, std::span<const Field> fields,
                                const QSet<QString>& opened) {
    RowMaker maker(workspace, root, opened);
    maker.addFields(fields, {}, 0);
    return std::move(maker.rows);
}

Tree blankOf(const Shape& shape, const Pack& pack) {
    Tree record = Tree::object();
    for (const Field& field : shape.fields)
        if (field.rule.presence == Presence::Required)
            record.add(field.key, blankValueOf(field, pack));
    return record;
}

QString rowKeyOf(std::span<const std::string> path) {
    QStringList keys;
    for (const std::string& key : path)
        keys << qt(key).replace('.', "\\.");
    return keys.join('.');
}

} // namespace maeul::editor
