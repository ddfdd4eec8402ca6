#include <maeul/workshop/described_files.hpp>

#include <maeul/art/outfit.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/story/script.hpp>
#include <maeul/village/rules.hpp>
#include <maeul/workshop/screens.hpp>
#include <maeul/workshop/wardrobe.hpp>

#include <algorithm>

namespace maeul::workshop {

std::vector<DescribedFile> describedFiles(const Settings& settings) {
    const Paths& paths = settings.paths;
    std::vector<DescribedFile> files;
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto table = TableKind(i);
        files.push_back({nameOf(table), paths.of(table), &fileShapeOf(table), listKeyOf(table).empty(), table});
    }
    files.insert(files.end(),
                 {{"economy", paths.economy, &maeul::shapeOf(std::type_identity<Economy>())},
                  {"migrations", paths.migrations, &maeul::shapeOf(std::type_identity<Migrations>())},
                  {"translations", paths.translations, &maeul::shapeOf(std::type_identity<Translations>())},
                  {"village", paths.village, &village::shapeOf(std::type_identity<village::Rules>())},
                  {"stories", paths.stories, &story::shapeOf(std::type_identity<story::Script>()), true},
                  {"screens", paths.screens, &shapeOf(std::type_identity<Screens>())},
                  {"wardrobe", paths.wardrobe, &shapeOf(std::type_identity<Wardrobe>())},
                  {"substitutes", paths.substitutes, &art::shapeOf(std::type_identity<art::Substitutes>())},
                  {"settings", std::string(settingsFile), &maeul::shapeOf(std::type_identity<Settings>())}});
    std::erase_if(files, [&](const DescribedFile& file) { return settings.leavesOut(file.name); });
    return files;
}

FieldPlace fieldAt(const Settings& settings, std::string_view file, std::span<const std::string> path) {
    const Shape* shape = nullptr;
    for (const DescribedFile& described : describedFiles(settings))
        if (described.path == (described.isFolder ? file.substr(0, file.rfind('/')) : file))
            shape = described.shape;
    FieldPlace place;
    while (shape && !path.empty()) {
        const auto field = std::ranges::find(shape->fields, path.front(), &Field::key);
        place = {shape, field == shape->fields.end() ? nullptr : &*field};
        if (!place.field)
            break;
        path = path.subspan(std::min(path.size(), 1 + field->type.containers.size()));
        shape = field->type.shape;
    }
    return place;
}

} // namespace maeul::workshop
