#include <maeul/workshop/editing.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/workshop/baking.hpp>

#include <algorithm>
#include <mutex>
#include <ranges>
#include <utility>

namespace maeul::workshop {

using json::Type;
using json::Value;

static void refuseIfLeftOut(const std::string& path, const Settings& settings) {
    const auto refuseIf = [&](std::string_view part, const std::string& usual) {
        if (settings.leavesOut(part) && (path == usual || path.starts_with(usual + '/')))
            throw Refusal(
                concat(path, " is the game's own, since maeul.json has ", inQuotes(part), " under \"without\""));
    };
    refuseIf("economy", settings.paths.economy);
    refuseIf("migrations", settings.paths.migrations);
    for (std::size_t table = 0; table < tableCount; ++table)
        refuseIf(nameOf(TableKind(table)), settings.paths.of(TableKind(table)));
}

JsonEditor& Editing::json(const std::string& path, Seen seen) {
    if (const auto open = mEditors.find(path); open != mEditors.end())
        return open->second;
    if (seen == Seen::InOurShape)
        refuseIfLeftOut(path, pack().settings);
    const json::DocumentPtr document = mFiles.parse(path);
    if (!document->root()) {
        const Problem& problem = document->problems().front();
        throw Refusal(concat(path, ':', problem.location.line, ": ", problem.message));
    }
    Problems alreadyKnown;
    const Settings& settings = pack().settings;
    return mEditors
        .try_emplace(path, seen == Seen::AsWritten ? document : viewOf(document, settings, alreadyKnown), &settings)
        .first->second;
}

void Editing::write(const std::string& path, Content content) {
    refuseIfLeftOut(path, pack().settings);
    mEditors.erase(path);
    mFiles.lay(path, std::move(content));
    mChanged[path].reset();
    mIsSettled = false;
}

void Editing::move(const std::string& from, const std::string& to) {
    if (!mFiles.read(to).isMissing())
        throw Refusal(concat(to, " is there already; move it away first"));
    FileContent content = mEditors.contains(from) ? FileContent{mEditors.at(from).text()} : mFiles.read(from);
    if (content.problem)
        throw Refusal(concat(from, ": ", content.problem->message));
    write(to, std::move(content.bytes));
    write(from, {});
}

void Editing::flush() {
    for (const auto& [path, editor] : mEditors) {
        const FileEdit edit{.path = path, .splices = editor.splices()};
        if (edit.splices.empty())
            continue;
        mFiles.lay(path, edit.appliedTo(mFiles.parse(path)->text()));
        const bool isFirst = !mChanged.contains(path);
        mChanged[path] = isFirst ? std::optional(edit.splices) : std::nullopt;
        mIsSettled = false;
    }
    mEditors.clear();
}

void Editing::settle() {
    flush();
    if (!std::exchange(mIsSettled, true))
        mEarlier.push_back(std::exchange(mLoaded, mWorking.load(mFiles)));
}

Problems Editing::bake(const std::vector<std::string>& ids) {
    settle();
    std::map<std::string, Content> baked;
    std::mutex mutex;
    BakeRequest request{.sink = [&](const std::string& path, Content content) {
        const std::scoped_lock lock(mutex);
        baked[path] = std::move(content);
    }};
    for (const std::string& id : ids)
        if (const Id<Character> character = pack().characters.find(id))
            request.characters.push_back(character);
    if (request.characters.empty())
        return {};
    BakeReport report = bakeCharacters(loaded(), mFiles, request);
    for (auto& [path, content] : baked)
        write(path, std::move(content));
    return std::move(report.problems);
}

void Editing::bakeChangedLooks() {
    std::vector<std::string> ids;
    const std::string folder = pack().settings.paths.characters + '/';
    const auto isLook = [&](const std::string& path) { return path.starts_with(folder) && path.ends_with(".json"); };
    if (std::ranges::any_of(mEditors | std::views::keys, isLook))
        flush();
    for (const std::string& path : mChanged | std::views::keys)
        if (isLook(path) && !mFiles.parse(path)->isMissing())
            ids.push_back(path.substr(folder.size(), path.rfind('.') - folder.size()));
    if (ids.empty())
        return;
    settle();
    // One that was baked from another library would come out in another style.
    std::erase_if(ids, [&](const std::string& id) {
        const Sheet* sheet = pack().sheets.get(id);
        return sheet && !(sheet->bakedByMaeul && sheet->bakedByMaeul->packLayers);
    });
    bake(ids);
}

Edit Editing::finish(std::string title) {
    bakeChangedLooks();
    Edit edit{std::move(title)};
    // The last changes need not be parsed, since applying the edit will do that.
    for (auto editor = mEditors.begin(); editor != mEditors.end();) {
        if (mChanged.contains(editor->first)) {
            ++editor;
            continue;
        }
        if (auto splices = editor->second.splices(); !splices.empty())
            edit.files.push_back({.path = editor->first, .splices = std::move(splices)});
        editor = mEditors.erase(editor);
    }
    flush();
    for (auto& [path, splices] : mChanged) {
        FileEdit file =
            splices ? FileEdit{.path = path, .splices = std::move(*splices)}
                    : FileEdit::between(path, contentOf(*mWorking.files().parse(path)), contentOf(*mFiles.parse(path)));
        if (!file.splices.empty() || file.existed != file.exists)
            edit.files.push_back(std::move(file));
    }
    std::ranges::sort(edit.files, {}, &FileEdit::path);
    return edit;
}

Result<Edit> makeEdit(const WorkingCopy& working, std::string title, const std::function<void(Editing&)>& changes) {
    try {
        Editing editing(working);
        changes(editing);
        return editing.finish(std::move(title));
    } catch (const Refusal& refusal) {
        return Failure(refusal.what());
    }
}

Result<Edit> setValue(const WorkingCopy& working, const std::string& file, const json::Path& path,
                      const std::optional<json::Tree>& content, Seen seen) {
    const std::string pointer = json::pointerOf(path);
    return makeEdit(working, concat(content ? "Set " : "Delete ", pointer, " in ", file), [&](Editing& editing) {
        if (content && editing.files().parse(file)->isMissing())
            editing.write(file, "{}\n");
        JsonEditor& editor = editing.json(file, seen);
        Value value = editor.root();
        std::span<const std::string> rest = path;
        for (; !rest.empty(); rest = rest.subspan(1)) {
            Value next = valueAt(value, rest.first(1));
            if (!next && value.is(Type::Array) && !rest.front().empty())
                next = *std::ranges::find(value, rest.front(), [](Value record) { return record["id"].string(); });
            if (!next)
                break;
            value = next;
        }
        if (!content && (!rest.empty() || path.empty()))
            throw Refusal(concat("there is no ", inQuotes(pointer), " to delete in ", file));
        if (!content)
            editor.remove(value);
        else if (rest.size() == 1 && rest.front() == "-" && value.is(Type::Array))
            editor.add(value, {}, *content);
        else if (rest.empty() || value.is(Type::Object) || value.is(Type::Null))
            editor.put(value, rest, *content);
        else
            throw Refusal(concat(inQuotes(value.pointer()), " of ", file, " is ", describe(value), " without ",
                                 inQuotes(rest.front())));
    });
}

} // namespace maeul::workshop
