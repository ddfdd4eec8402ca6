#include <maeul/art/pictures.hpp>

#include <maeul/art/png.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

namespace maeul::art {
namespace {

Result<std::variant<Image, IndexedImage>> readAsStored(const Files& files, const std::string& path) {
    const FileContent content = files.read(path);
    if (content.problem)
        return Failure(concat(path, ": ", content.isMissing() ? "the file is missing" : content.problem->message));
    return decodePngAsStored(content.bytes).transform_error([&](const std::string& why) {
        return concat(path, ": ", why);
    });
}

} // namespace

Result<Image> readPicture(const Files& files, const std::string& path) {
    return readAsStored(files, path).transform([](const auto& stored) {
        return std::visit([](const auto& image) { return image.cropped(image.bounds()); }, stored);
    });
}

Result<Image> drawPortrait(const Pack& pack, const Files& files, std::string_view characterId, int size) {
    const auto window = portraitRect(pack, characterId);
    if (!window)
        return Failure(concat("the character ", inQuotes(characterId), " has no sheet; run maeul bake"));
    const std::string path = sheetPath(pack, characterId);
    const auto sheet = readAsStored(files, path);
    if (!sheet)
        return Failure(sheet.error());
    if (!std::visit([&](const auto& image) { return image.bounds().contains(*window); }, *sheet))
        return Failure(concat(path, ": the portrait's window lies outside the picture"));

    const Image bust = std::visit([&](const auto& image) { return image.cropped(*window); }, *sheet);
    Image portrait(size, std::max(1, size * window->height / window->width));
    portrait.drawScaled(bust, bust.bounds(), portrait.bounds());
    return portrait;
}

} // namespace maeul::art
