#include "definitions.hpp"
#include "json_text.hpp"
#include "layers.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/workshop/wardrobe.hpp>

namespace maeul::workshop {
namespace {

/// Of this many draws for a person, the one least like anyone else is kept.
constexpr int draws = 48;
/// Comparing with everyone would make the work grow with the square of the cast.
constexpr std::size_t rememberedLooks = 96;

constexpr std::array drawnBodies{BodyType::Female, BodyType::Male, BodyType::Teen};

/// By id, a hash of each definition as it was generated. One that no longer matches has been edited.
using Lock = Entries<std::string, std::string>;

/// How much of a 36 px portrait each slot decides.
int weightOf(std::string_view slot) {
    if (slot == "hat" || slot == "bandana" || slot == "hair")
        return 4;
    return slot == "body" || slot == "clothes" || slot == "beard" ? 3 : slot == "legs" || slot == "shoes" ? 0 : 1;
}

class LookMaker {
public:
    LookMaker(const LoadedPack& loaded, const Wardrobe& wardrobe, const art::LayerLibrary& library, std::int64_t seed)
        : mPackPtr(loaded.pack), mPack(*loaded.pack), mWardrobe(wardrobe), mLibrary(library), mSeed(seed) {
        for (const Character& character : mPack.characters)
            ++mBodyCounts[character.bodyType];
        mBodyShares = mBodyCounts;
    }

    void remember(const Character& character, Id<Role> role) { mOthers.push_back({bySlot(character.layers), role}); }

    Character make(const Candidate& candidate, const Character& original) {
        Random random(std::uint64_t(mSeed), candidate.id);
        Character character = blankDefinition(mPackPtr, candidate.id);
        if (!mPack.characters.find(candidate.id))
            character.bodyType = nextBodyType(candidate);
        character.animations = original.animations;
        const std::vector<std::string> tags = tagsOf(candidate, character.bodyType, random);
        int best = -1;
        for (int draw = 0; draw < draws; ++draw) {
            std::vector<Layer> layers = mWardrobe.dress(original.layers, tags, mLibrary, random);
            if (const int score = distanceToNearest(bySlot(layers), candidate.role, best); score > best) {
                best = score;
                character.layers = std::move(layers);
            }
        }
        remember(character, candidate.role);
        return character;
    }

private:
    using Slots = std::map<std::string, Layer>;
    struct Other {
        Slots slots;
        Id<Role> role;
    };

    Slots bySlot(const std::vector<Layer>& layers) const {
        Slots slots;
        for (const Layer& layer : layers)
            if (const art::LayerItem* item = mLibrary.item(layer.item); item && weightOf(item->slot) > 0)
                slots[item->slot] = layer;
        return slots;
    }

    /// Gives up once it cannot pass `toBeat`.
    int distanceToNearest(const Slots& slots, Id<Role> role, int toBeat) const {
        int nearest = std::numeric_limits<int>::max();
        for (const Other& other : std::span(mOthers).last(std::min(mOthers.size(), rememberedLooks))) {
            // People of one role stand side by side, so they must differ most.
            int distance = other.role == role ? 0 : 8;
            for (const auto& [slot, layer] : slots)
                if (const auto theirs = other.slots.find(slot); theirs == other.slots.end())
                    distance += weightOf(slot);
                else
                    distance +=
                        weightOf(slot) * ((layer.item != theirs->second.item) + (layer.color != theirs->second.color));
            nearest = std::min(nearest, distance);
            if (nearest <= toBeat)
                break;
        }
        return nearest;
    }

    /// Of the body types that the candidate's tags allow, the one furthest below its share of the cast.
    BodyType nextBodyType(const Candidate& candidate) {
        const auto has = [&](std::string_view tag) { return std::ranges::contains(candidate.look, tag); };
        std::vector<BodyType> allowed;
        for (const BodyType body : drawnBodies) {
            const bool isRuledOut =
                body == BodyType::Teen ? has("adult") || has("elder") : has(body == BodyType::Male ? "woman" : "man");
            if (has(nameOf(body)))
                return ++mBodyCounts[body], body;
            if (!isRuledOut)
                allowed.push_back(body);
        }
        const BodyType body = allowed.empty() ? BodyType::Teen : std::ranges::min(allowed, [&](BodyType a, BodyType b) {
            return (2 * mBodyCounts[a] + 1) * mBodyShares[b] < (2 * mBodyCounts[b] + 1) * mBodyShares[a];
        });
        ++mBodyCounts[body];
        return body;
    }

    std::vector<std::string> tagsOf(const Candidate& candidate, BodyType body, Random& random) const {
        std::vector<std::string> tags = candidate.look;
        const auto has = [&](std::string_view tag) { return std::ranges::contains(tags, tag); };
        const bool isWoman = body == BodyType::Teen || body == BodyType::Child
                                 ? random.below(2) == 0
                                 : body == BodyType::Female || body == BodyType::Pregnant;
        if (!has("woman") && !has("man"))
            tags.emplace_back(isWoman ? "woman" : "man");
        if (!has("young") && !has("adult") && !has("elder"))
            tags.emplace_back(body == BodyType::Teen ? "young" : "adult");
        tags.emplace_back(nameOf(body));
        tags.push_back(mPack.roles[candidate.role].id);
        if (candidate.persona)
            tags.push_back(mPack.personas[candidate.persona].id);
        return tags;
    }

    PackPtr mPackPtr;
    const Pack& mPack;
    const Wardrobe& mWardrobe;
    const art::LayerLibrary& mLibrary;
    std::int64_t mSeed;
    std::map<BodyType, std::int64_t> mBodyCounts;
    std::map<BodyType, std::int64_t> mBodyShares;
    std::vector<Other> mOthers;
};

/// The tags that decide a body type, and those that some option asks about.
std::set<std::string_view> tagsWithEffect(const Wardrobe& wardrobe) {
    std::set<std::string_view> tags{"woman", "man", "young", "adult", "elder"};
    for (const BodyType body : drawnBodies)
        tags.insert(nameOf(body));
    for (const Wardrobe::Group& group : wardrobe.groups)
        for (const Wardrobe::Option& option : group.options) {
            tags.insert(option.when.begin(), option.when.end());
            tags.insert(option.unless.begin(), option.unless.end());
        }
    return tags;
}

/// Each tag once, at the first candidate who has it.
void reportUnusedTags(Checker& checker, const Wardrobe& wardrobe) {
    const Pack& pack = checker.pack;
    const std::set<std::string_view> known = tagsWithEffect(wardrobe);
    std::set<std::string_view> reported;
    for (const Candidate& candidate : pack.candidates)
        for (const json::Value tag : checker.originOf(pack.candidates, candidate).value["look"]) {
            if (!tag.is(json::Type::String) || known.contains(tag.string()) || !reported.insert(tag.string()).second)
                continue;
            NearestName nearest(tag.string());
            for (const std::string_view other : known)
                nearest.consider(other);
            checker.report(codes::unusedTag, candidate, tag,
                           concat("the wardrobe never uses the tag ", inQuotes(tag.string()),
                                  nearest.advice("delete it, or use it in " + pack.settings.paths.wardrobe)));
        }
}

/// Whether the file holds more than its definition, such as a comment, which writing it again would drop.
bool hasAdditions(const DiskFiles& files, const Pack& pack, const Character& character) {
    const auto withoutLayout = [](std::string text) {
        if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; text.starts_with(byteOrderMark))
            text.erase(0, byteOrderMark.size());
        std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
        return text;
    };
    return withoutLayout(files.read(definitionPath(pack, character.id)).bytes) != withoutLayout(toJsonText(character));
}

/// The candidates to draw, in display order. Those who cannot or must not be drawn are reported.
std::vector<const Candidate*> chooseCandidates(Checker& checker, const DiskFiles& files, const LooksRequest& request,
                                               const std::map<std::string, std::string>& lock) {
    const Pack& pack = checker.pack;
    const bool isRedraw = !request.candidates.empty() || request.seed || request.force;
    std::vector<const Candidate*> chosen;
    for (const Id<Candidate> id : pack.displayOrder) {
        const Candidate& candidate = pack.candidates[id];
        const Character* existing = pack.characters.get(candidate.id);
        const bool hasFile = existing || checker.isLost(TableKind::Characters, candidate.id);
        if ((hasFile && !isRedraw) || (!request.candidates.empty() && !std::ranges::contains(request.candidates, id)))
            continue;
        const auto generated = lock.find(candidate.id);
        const bool isUntouched = existing && !checker.originOf(pack.characters, *existing).isDamaged &&
                                 generated != lock.end() && generated->second == art::definitionHash(*existing).hex() &&
                                 !hasAdditions(files, pack, *existing);
        const Id<Character> original =
            candidate.role ? pack.characters.find(pack.roles[candidate.role].characterId()) : Id<Character>();
        if (!original || checker.origins.of(original).isDamaged)
            checker.report(
                codes::unknownReference, candidate, checker.origins.of(id).value.nearest("role"),
                concat(candidate.id, " has no role with a sound original to start from; maeul check says why"));
        else if (hasFile && !isUntouched && !request.force)
            checker.problems.emplace_back(
                Code{codes::editedLook.name, request.candidates.empty() ? Severity::Note : Severity::Error},
                Location{definitionPath(pack, candidate.id)},
                "this definition was edited, so it was kept; add --force to replace it", Checker::subjectOf(candidate));
        else
            chosen.push_back(&candidate);
    }
    return chosen;
}

} // namespace

LooksReport generateLooks(const LoadedPack& loaded, const DiskFiles& files, const LooksRequest& request) {
    Checker checker(loaded);
    const Pack& pack = checker.pack;
    const std::string& wardrobePath = pack.settings.paths.wardrobe;
    const std::string lockPath = lockPathOf(pack);
    Wardrobe wardrobe;
    Lock entries;
    const auto lockFile = json::readDocument(files, lockPath);
    const auto layers = openLayers(pack, files, std::nullopt, checker.problems);
    if (!pack.candidates.isLoaded())
        append(checker.problems, loaded.problems);
    readFile(*json::readDocument(files, wardrobePath), wardrobe, checker.problems);
    if (!lockFile->isMissing())
        readFile(*lockFile, entries, checker.problems);
    if (!layers || countOf(checker.problems, Severity::Error) > 0)
        return {{}, std::move(checker.problems)};

    reportUnusedTags(checker, wardrobe);
    std::map<std::string, std::string> lock(entries.begin(), entries.end());
    const std::vector<const Candidate*> chosen = chooseCandidates(checker, files, request, lock);
    const std::set<const Candidate*> isChosen(chosen.begin(), chosen.end());
    LookMaker maker(loaded, wardrobe, *layers->library, request.seed.value_or(wardrobe.seed));
    for (const Role& role : pack.roles)
        if (const Character* original = pack.characters.get(role.characterId()))
            maker.remember(*original, pack.roles.idOf(role));
    for (const Candidate& candidate : pack.candidates)
        if (const Character* kept = pack.characters.get(candidate.id); kept && !isChosen.contains(&candidate))
            maker.remember(*kept, candidate.role);

    LooksReport report{{}, std::move(checker.problems)};
    const auto write = [&](const std::string& path, const std::string& text) {
        if (request.sink)
            request.sink(path, text);
        return request.dryRun || request.sink || writeForLooks(files, path, text, report);
    };
    for (const Candidate* candidate : chosen) {
        const Character look = maker.make(*candidate, *pack.characters.get(pack.roles[candidate->role].characterId()));
        if (!write(definitionPath(pack, look.id), toJsonText(look)))
            break;
        lock[look.id] = art::definitionHash(look).hex();
        report.written.push_back(look.id);
    }
    if (!report.written.empty())
        write(lockPath, toJsonText(Lock(lock.begin(), lock.end())));
    pack.settings.apply(report.problems);
    return report;
}

} // namespace maeul::workshop
