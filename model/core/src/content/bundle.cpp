#include <maeul/content/bundle.hpp>

#include <maeul/base/checksum.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/json/writer.hpp>

namespace maeul {
namespace {

constexpr std::string_view bundleAgain = "; run maeul bundle again, and ship what it writes unchanged";

std::string objectOf(const auto& members, const auto& spell) {
    std::string text;
    for (const auto& [key, value] : members)
        text += concat(text.empty() ? "" : ",", json::quoted(key), ':', spell(value));
    return concat('{', text, '}');
}

} // namespace

std::optional<Problem> Bundle::checkPicture(const std::string& path, const FileContent& content) const {
    const auto listed = pictures.find(path);
    if (listed != pictures.end() && !content.problem && listed->second == checksumOf(content.bytes))
        return std::nullopt;
    return Problem(codes::mismatchedBundle, {path},
                   concat(listed == pictures.end() ? "the bundle has no such picture"
                          : content.problem        ? "this picture of the bundle is missing or cannot be read"
                                                   : "this is not the picture that the bundle was made with",
                          bundleAgain));
}

Problems Bundle::checkPictures(const Files& folder) const {
    Problems problems;
    for (const auto& [path, checksum] : pictures)
        if (auto problem = checkPicture(path, folder.read(path)))
            problems.push_back(std::move(*problem));
    return problems;
}

std::string writeBundle(const Bundle& bundle) {
    const std::string content = concat(R"({"files":)", objectOf(bundle.files.contents, std::identity()),
                                       R"(,"pictures":)", objectOf(bundle.pictures, json::quoted), '}');
    return concat(R"({"maeulBundle":)", bundleFormat, R"(,"checksum":")", checksumOf(content), R"(","content":)",
                  content, "}\n");
}

std::optional<Bundle> readBundle(const std::string& path, FileContent content, Problems& problems) {
    const auto refuse = [&](Code code, std::string_view cause) {
        problems.emplace_back(code, Location{path}, concat(cause, bundleAgain));
        return std::nullopt;
    };
    if (content.isMissing())
        return refuse(codes::missingFile, "the bundle is missing");
    if (content.problem) {
        problems.push_back(*content.problem);
        return std::nullopt;
    }
    const json::Document document(path, std::move(content));
    const json::Value root = document.root(), inside = root["content"];
    if (!root)
        return refuse(codes::damagedBundle,
                      concat("the bundle is damaged (", document.problems().front().message, ')'));
    if (!root["maeulBundle"].is(json::Type::Number))
        return refuse(codes::damagedBundle, "this is JSON, but no bundle");
    if (root["maeulBundle"].raw() != std::to_string(bundleFormat))
        return refuse(codes::mismatchedBundle,
                      concat("the bundle has format ", inQuotes(root["maeulBundle"].raw()), " and this library reads ",
                             bundleFormat, ", so they are of different versions of Maeul"));
    if (root["checksum"].string() != checksumOf(inside.raw()))
        return refuse(codes::damagedBundle,
                      "the bundle does not match its checksum: it was damaged, edited, or parsed and written again");

    Bundle bundle;
    for (const json::Value file : inside["files"])
        bundle.files.contents.emplace(file.key(), file.raw());
    for (const json::Value picture : inside["pictures"]) {
        if (!staysInside(picture.key()))
            return refuse(codes::damagedBundle,
                          concat("the picture ", inQuotes(picture.key()), " is outside the bundle"));
        bundle.pictures.emplace(picture.key(), picture.string());
    }
    return bundle;
}

LoadedPack loadForGame(const Files& files, std::vector<std::string> locales, std::vector<PartLoader> parts) {
    LoadOptions options{.characters = false, .locales = std::move(locales), .parts = std::move(parts)};
    LoadedPack loaded = loadPack(files, options);
    // Only its definition tells where such a sheet keeps an animation.
    const auto isBare = [](const Sheet& sheet) { return sheet.animations.empty(); };
    options.characters =
        loaded.pack->settings.sheets.animations.empty() && std::ranges::any_of(loaded.pack->sheets, isBare);
    return options.characters ? loadPack(files, options) : std::move(loaded);
}

} // namespace maeul
