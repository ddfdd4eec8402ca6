#include "save_writer.hpp"

#include <maeul/base/checksum.hpp>
#include <maeul/content/layouts.hpp>

namespace maeul {

std::string writeSave(const Save& save) {
    SaveWriter writer{save.damaged};
    // Growing a long text costs as much again as writing it.
    constexpr std::size_t bytesPerVillager = 800;
    writer.out.reserve((save.villagers.size() + 2) * bytesPerVillager);
    save.envelope ? writer.writeInside(save.envelope->around, save.envelope->villagers, save) : writer.write(save);
    return writer.out.finish();
}

Save blankSave(const Pack& pack) {
    const Migrations& migrations = pack.migrations;
    json::Document document({}, {"{}"});
    for (const auto& [path, content] : {std::pair(&migrations.versionPath, json::Tree(migrations.version)),
                                        {&migrations.villagersPath, json::Tree::array()}})
        putValue(document, *path, content);
    Problems none;
    return readMigratedSave(document, document.root(), pack, none).value_or(Save());
}

json::Tree toJson(const Save& save) {
    return json::Tree::parse(writeSave(save));
}

std::string hashOf(const Save& save) {
    return checksumOf(writeSave(save));
}

} // namespace maeul
