#include "definitions.hpp"
#include "json_text.hpp"
#include "layers.hpp"

#include <maeul/art/lpc_export.hpp>
#include <maeul/content/reader.hpp>

namespace maeul::workshop {
namespace {

const Role* roleOf(const Pack& pack, const std::string& id) {
    if (const Candidate* candidate = pack.candidates.get(id))
        return pack.roles.get(candidate->role);
    const auto role = std::ranges::find(pack.roles, id, &Role::characterId);
    return role == pack.roles.end() ? nullptr : &*role;
}

void equipForRole(Character& character, const Role& role, const art::LayerLibrary& library) {
    const Vignette& vignette = *role.vignette;
    if (!std::ranges::contains(character.animations, vignette.animation))
        character.animations.push_back(vignette.animation);
    if (vignette.tool.empty() || std::ranges::contains(character.layers, vignette.tool, &Layer::item))
        return;
    std::erase_if(character.layers, [&](const Layer& layer) { return library.item(layer.item)->slot == "weapon"; });
    character.layers.push_back({vignette.tool});
}

} // namespace

LooksReport importLook(const LoadedPack& loaded, const DiskFiles& files, const ImportRequest& request) {
    const Pack& pack = *loaded.pack;
    LooksReport report;
    const auto refuse = [&](Code code, std::string file, std::string message) {
        report.problems.emplace_back(Code{code.name, Severity::Error}, Location{std::move(file)}, std::move(message));
        return report;
    };
    if (!isId(request.id))
        return refuse(codes::badId, pack.settings.paths.characters, inQuotes(request.id) + " cannot be an id");
    const std::string path = definitionPath(pack, request.id);
    if (!request.force && !files.read(path).isMissing())
        return refuse(codes::editedLook, path, "this definition exists, so it was kept; add --force to replace it");

    const auto source = json::readDocument(DiskFiles(""), toUtf8(std::filesystem::absolute(request.exportFile)));
    report.problems = source->problems();
    const auto layers = source->root() ? openLayers(pack, files, request.layers, report.problems) : std::nullopt;
    if (!layers)
        return report;
    const auto imported = art::characterFromExport(source->root(), *layers->library);
    if (!imported)
        return refuse(codes::unknownLayer, source->path(), imported.error());

    Character character = blankDefinition(loaded.pack, request.id);
    character.bodyType = imported->bodyType;
    character.layers = imported->layers;
    if (character.animations.empty())
        character.animations = {"walk"};
    if (const Role* role = roleOf(pack, request.id); role && role->vignette)
        equipForRole(character, *role, *layers->library);
    if (writeForLooks(files, path, toJsonText(character), report))
        report.written.push_back(request.id);
    return report;
}

} // namespace maeul::workshop
