#include "choices.hpp"

#include "common/strings.hpp"

#include <maeul/display/animations.hpp>
#include <maeul/workshop/cells.hpp>
#include <maeul/workshop/dressing.hpp>

namespace maeul::editor {
namespace {

template <auto folder>
QStringList picturesIn(const Workspace& workspace) {
    QStringList names;
    for (const std::string& file :
         workspace.files().list(workspace.pack().settings.paths.*folder).value_or(std::vector<std::string>()))
        if (const std::filesystem::path path = toPath(qt(file)); path.extension() == ".png")
            names << fromPath(path.stem());
    return names;
}

QStringList animations(const Workspace&) {
    QStringList names;
    for (const Animation& animation : allAnimations())
        names << qt(animation.name);
    return names;
}

QStringList layerItems(const Workspace& workspace) {
    QStringList ids;
    if (const auto closet = workshop::Closet::open(workspace.pack(), workspace.files()))
        for (std::size_t body = 0; body < namesOf(BodyType{}).size(); ++body)
            for (const art::LayerItem* item : closet->itemsFor(BodyType(body)))
                ids << qt(item->id);
    ids.removeDuplicates();
    ids.sort();
    return ids;
}

using Lister = QStringList (*)(const Workspace&);

/// The core knows nothing of what is on disk, so to the field tables these are plain strings.
Lister listerOf(const Field& field) {
    using Paths = decltype(Settings::paths);
    static const std::map<std::string_view, Lister> byKey{{"background", picturesIn<&Paths::backgrounds>},
                                                          {"creature", picturesIn<&Paths::creatures>},
                                                          {"animation", animations},
                                                          {"animations", animations},
                                                          {"tool", layerItems},
                                                          {"item", layerItems}};
    const auto found = byKey.find(field.key);
    const bool isName = field.type.kind == FieldType::Kind::String && field.rule.spelling == Spelling::Id;
    return isName && found != byKey.end() ? found->second : nullptr;
}

} // namespace

bool isPicked(const Field& field) {
    return !field.type.choices.empty() || !field.type.targets.empty() || listerOf(field);
}

QStringList choicesFor(const Field& field, const Workspace& workspace) {
    if (const Lister list = listerOf(field))
        return list(workspace);
    QStringList choices;
    std::ranges::transform(workshop::choicesOf(field, workspace.pack()), std::back_inserter(choices), qt);
    return choices;
}

} // namespace maeul::editor
