#include "open_pack.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/economy/views.hpp>
#include <maeul/json/building.hpp>

using namespace maeul;
using namespace maeul::c;
using json::Tree;

namespace {

maeul_status showPack(SharedPack& shared, std::string_view, Tree& shown) {
    shown = views::pack(shared.display);
    Tree pictures = Tree::object();
    if (shared.bundle)
        for (const auto& [path, checksum] : shared.bundle->pictures)
            pictures.add(path, checksum);
    shown.add("pictures", std::move(pictures));
    shown.add("problems", json::listOf(shared.problems, views::problem));
    return MAEUL_OK;
}

maeul_status showCandidates(SharedPack& shared, std::string_view, Tree& shown) {
    shown = json::listOf(shared.pack->displayOrder, [&](Id<Candidate> id) {
        return views::candidate(shared.display, shared.pack->candidates[id]);
    });
    return MAEUL_OK;
}

maeul_status showCandidate(SharedPack& shared, std::string_view id, Tree& shown) {
    const Candidate* candidate = shared.pack->candidates.get(id);
    if (!candidate)
        return notFound("candidate", id);
    shown = views::candidate(shared.display, *candidate);
    return MAEUL_OK;
}

maeul_status showYields(SharedPack& shared, std::string_view id, Tree& shown) {
    shown = views::yields(*shared.pack, villagerYields(*shared.pack, id));
    return MAEUL_OK;
}

maeul_status showItem(SharedPack& shared, std::string_view id, Tree& shown) {
    const Item* item = shared.pack->items.get(id);
    if (!item)
        return notFound("item", id);
    shown = views::item(shared.display, *item);
    return MAEUL_OK;
}

/// The state is the host's own, so only the three keys that the rules need are read.
maeul_status showVillager(SharedPack& shared, std::string_view text, Tree& shown) {
    const json::Document document("villager", contentOf("villager", text.data(), text.size()));
    const json::Value root = document.root();
    if (!root)
        return refuse(document.problems());
    for (const json::Value value : {root["name"], root["role"], root["rosterId"]})
        if (!root.is(json::Type::Object) || (value && !value.is(json::Type::String) && !value.is(json::Type::Null)))
            return refuse({Problem(codes::wrongType, (value ? value : root).location(),
                                   "a villager is an object whose name, role and rosterId are texts or null")});
    VillagerState villager{.name = std::string(root["name"].string()), .role = std::string(root["role"].string())};
    if (root["rosterId"].is(json::Type::String))
        villager.rosterId = root["rosterId"].string();
    shown = views::villager(shared.display, villager);
    return MAEUL_OK;
}

/// Gives the host's bytes for whatever path a replay names.
class NamedSave : public MemoryFiles {
public:
    NamedSave(const void* bytes, std::size_t size) : mBytes(bytes), mSize(size) {}

    FileContent read(const std::string& path) const override {
        return mBytes ? contentOf(path, mBytes, mSize) : FileContent::missing(path);
    }

private:
    const void* mBytes;
    std::size_t mSize;
};

constexpr auto packViews = std::to_array<View<SharedPack>>({{"pack", {}, showPack},
                                                            {"candidates", {}, showCandidates},
                                                            {"candidate", "the rosterId", showCandidate},
                                                            {"yields", "the rosterId", showYields},
                                                            {"item", "the item's id", showItem},
                                                            {"villager", "the villager's JSON", showVillager}});

} // namespace

maeul_status maeul_pack_view(maeul_pack* pack, const char* view, const char* argument, maeul_string* json) {
    return packs.with(
        pack, [&](OpenPack& open) { return showView(packViews, *open.shared, view, argument, open.json, json); }, json);
}

maeul_status maeul_play(maeul_pack* pack, const void* replay, size_t size, const void* save, size_t save_size,
                        maeul_string* json) {
    const auto play = [&](OpenPack& open) {
        if (!replay)
            return missing("replay");
        const SharedPack& shared = *open.shared;
        Problems problems;
        const json::Document document("replay", contentOf("replay", replay, size));
        auto read = readReplay(document, NamedSave(save, save_size), *shared.pack, problems);
        if (!read)
            return refuse(problems);
        if (read->locale.empty())
            read->locale = shared.locale;
        auto game = startOf(*read, shared.pack);
        if (!game)
            return noEconomy(*shared.pack);

        Tree events = Tree::array();
        for (std::size_t step = 0; step < read->steps.size(); ++step)
            for (const Event& event : playStep(*game, read->steps[step])) {
                Tree shown = toJson(event, *shared.pack);
                shown.add("step", step);
                events.add(std::move(shown));
            }
        Tree played = json::objectOf({{"hash", hashOf(game->save())}, {"save", writeSave(game->save())}});
        played.add("events", std::move(events));
        played.add("problems", json::listOf(problems, views::problem));
        return give(played.text(), open.json, json);
    };
    return packs.with(pack, play, json);
}
