#include <maeul/workshop/new_pack.hpp>

#include "../definitions.hpp"

#include <maeul/base/links.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/schema.hpp>

namespace maeul::workshop {

namespace fs = std::filesystem;

Result<Edit> newPack(const WorkingCopy& working, const WorkingCopy& model) {
    if (model.pack().isDamaged)
        return Failure("the pack to start from has errors; mend them first");
    std::map<std::string, std::string> files;
    const PackFiles& source = model.files();
    const Paths& paths = model.pack().settings.paths;
    std::vector<std::string> parts = paths.all();
    parts.insert(parts.end(), {lockPathOf(model.pack()), paths.saves});
    const auto copy = [&](const std::string& path) {
        if (FileContent content = source.read(path); !content.problem)
            files[path] = std::move(content.bytes);
    };
    for (const std::string& part : parts) {
        if (!leadsInside(source.root(), source.pathOf(part)))
            return Failure(toString(*leadsOutside(part).problem));
        std::error_code error;
        copy(part);
        for (fs::recursive_directory_iterator entry(source.pathOf(part), error), end; !error && entry != end;
             entry.increment(error))
            if (!toUtf8(entry->path().filename()).starts_with('.'))
                copy(concat(part, '/', toUtf8(entry->path().lexically_relative(source.pathOf(part)))));
    }
    const std::vector<Schema> schemas = schemasOf(model.pack());
    for (const Schema& schema : schemas)
        files["schemas/" + schema.fileName] = schema.text;
    if (const std::string settings = ".vscode/settings.json"; working.files().read(settings).isMissing())
        files[settings] = editorSettingsFor(schemas, "schemas");

    Edit edit{"Start a pack"};
    for (auto& [path, bytes] : files) {
        if (!working.files().read(path).isMissing())
            return Failure(concat(toUtf8(working.files().pathOf(path)), " is there already; choose an empty folder"));
        edit.files.push_back({path, false, true, {{0, {}, std::move(bytes)}}});
    }
    return edit;
}

} // namespace maeul::workshop
