#include <maeul/workshop/check.hpp>

#include "../layers.hpp"
#include "picture_audit.hpp"

#include <maeul/content/reader.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/vignette.hpp>
#include <maeul/display/villager.hpp>

#include <map>
#include <set>

namespace maeul::workshop {
namespace {

/// Collects the pictures that the pack needs, has them examined, and ties each verdict to whoever needs it.
class PictureRules {
public:
    PictureRules(Checker& checker, const DiskFiles& files) : mChecker(checker), mPack(checker.pack), mFiles(files) {}

    void run(const std::filesystem::path& cacheFile) {
        if (mPack.sheets.isLoaded()) {
            needSheets();
            needVignettes();
            needIcons();
        }
        const std::vector<PictureVerdict> verdicts = auditPictures(mNeeds, mFiles, cacheFile);
        reportFaults(verdicts);
        reportTwins(verdicts);
    }

private:
    struct User {
        Subject subject;
        json::Value place;
    };

    template <class Record>
    PictureNeed& need(const std::string& path, const Record& user, json::Value place) {
        const auto [entry, isNew] = mIndexOf.try_emplace(path, mNeeds.size());
        if (isNew) {
            mNeeds.push_back({path});
            mUsers.push_back({Checker::subjectOf(user), place});
        }
        return mNeeds[entry->second];
    }

    /// A missing folder is one problem, not one for each picture in it.
    bool hasFolder(const std::string& folder, Code otherwise, std::string_view consequence) {
        const auto [entry, isNew] = mHasFolder.try_emplace(folder, false);
        if (!isNew)
            return entry->second;
        std::error_code error;
        entry->second = std::filesystem::is_directory(mFiles.pathOf(folder), error);
        if (!entry->second)
            mChecker.problems.emplace_back(otherwise, Location{folder}, concat("this is not there, so ", consequence));
        return entry->second;
    }

    bool isUnbaked(std::string_view id) const {
        return !mPack.sheets.find(id) && !mChecker.isLost(TableKind::Sheets, id);
    }
    /// A character with neither a definition nor a sheet has been reported for the definition.
    bool isUndefined(std::string_view id) const { return mPack.characters.isLoaded() && !mPack.characters.find(id); }

    void needSheets() {
        for (const Sheet& sheet : mPack.sheets) {
            const auto& [value, isDamaged] = mChecker.originOf(mPack.sheets, sheet);
            if (isDamaged)
                continue;
            need(sheetPath(mPack, sheet.id), sheet, value)
                .rows.push_back({*portraitRect(mPack, sheet.id), 1, "the portrait"});
            for (const auto& [name, strip] : sheet.animations)
                needFrames(sheet, name, strip);
        }
        std::set<std::string_view> reported;
        const auto awaits = [&](Code code, const auto& table, const auto& record, std::string_view id,
                                std::string_view effect) {
            if (isUnbaked(id) && !isUndefined(id) && reported.insert(id).second)
                mChecker.report(
                    code, record, mChecker.originOf(table, record).value.nearest("id"),
                    concat(id, " has no sheet in ", mPack.settings.paths.sheets, effect, "; run maeul bake"));
        };
        for (const Role& role : mPack.roles)
            awaits(codes::missingPicture, mPack.roles, role, role.characterId(), ", so the role has no face");
        for (const Candidate& candidate : mPack.candidates)
            awaits(codes::awaitingSheet, mPack.candidates, candidate, candidate.id,
                   " and is shown with the role's face");
        for (const Character& character : mPack.characters)
            awaits(codes::awaitingSheet, mPack.characters, character, character.id, "");
    }

    void needFrames(const Sheet& sheet, std::string_view animation, const Strip& strip) {
        PictureNeed& picture =
            need(stripPath(mPack, sheet.id, animation, strip), sheet, mChecker.originOf(mPack.sheets, sheet).value);
        for (int row = 0; row < strip.rows; ++row)
            picture.rows.push_back({frameRect(strip, Facing(row), 0), strip.frames,
                                    concat(inQuotes(animation), " in row ", strip.row + row)});
    }

    void needActor(const Role& role, const Sheet& sheet) {
        const Animation* animation = findAnimation(role.vignette->animation);
        const Character* character = mPack.characters.get(sheet.id);
        const auto& [value, isDamaged] = mChecker.originOf(mPack.sheets, sheet);
        // The rules have reported an animation that is unknown, or that the definition lacks.
        if (isDamaged || !animation ||
            (character && !std::ranges::contains(character->animations, animation, findAnimation)))
            return;
        const auto strip = stripOf(mPack, sheet, animation->name);
        if (!strip)
            mChecker.report(codes::missingVignette, sheet, value.nearest("animations"),
                            concat("the sheet lacks ", inQuotes(animation->name), ", which the vignette of the role ",
                                   role.id, " shows; run maeul bake"));
        else if (sheet.animations.empty())
            needFrames(sheet, animation->name, *strip);
    }

    template <class Record>
    void needBackground(const Record& user, json::Value name) {
        if (hasFolder(mPack.settings.paths.backgrounds, codes::missingPicture, "no vignette has a background"))
            need(backgroundPath(mPack, name.string()), user, name).size = {stage::width, stage::height};
    }

    void needVignettes() {
        // Our own sheets show that vignettes are wanted even if no role has one, which the rules alone cannot tell.
        if (!hasAnyVignette(mPack) &&
            std::ranges::any_of(mPack.sheets, [](const Sheet& sheet) { return sheet.bakedByMaeul.has_value(); }))
            reportRolesWithoutVignette(mChecker);
        const auto cast = castByRole(mPack);
        for (const Role& role : mPack.roles) {
            if (!role.vignette || role.vignette->isGuessed)
                continue;
            if (!role.vignette->background.empty())
                needBackground(role, mChecker.originOf(mPack.roles, role).value["vignette"]["background"]);
            for (const std::string_view id : cast[mPack.roles.idOf(role).index])
                if (const Sheet* sheet = mPack.sheets.get(id))
                    needActor(role, *sheet);
        }
        for (const Mine& mine : mPack.mines)
            if (!mine.background.empty())
                needBackground(mine, mChecker.originOf(mPack.mines, mine).value["background"]);
        for (const Dungeon& dungeon : mPack.dungeons) {
            const json::Value value = mChecker.originOf(mPack.dungeons, dungeon).value;
            if (!dungeon.background.empty())
                needBackground(dungeon, value["background"]);
            for (const json::Value name : {value["creature"], value["boss"]["creature"]})
                if (isId(name.string()) &&
                    hasFolder(mPack.settings.paths.creatures, codes::missingPicture, "no battle has a creature"))
                    need(creaturePath(mPack, name.string()), dungeon, name).rows = {
                        {{0, 0, standardCell, standardCell}, creatureFrames, "the creature"}};
        }
    }

    void needIcons() {
        const auto needAll = [&](const auto& table) {
            for (const auto& record : table)
                need(iconPath(mPack, record), record, mChecker.originOf(table, record).value["id"]);
        };
        if (!hasFolder(mPack.settings.paths.icons, codes::absentTable, "icons are not checked or shown"))
            return;
        needAll(mPack.roles);
        needAll(mPack.items);
        needAll(mPack.projects);
        for (const Candidate& candidate : mPack.candidates)
            if (candidate.price.isSet())
                need(iconPath(mPack, candidate.price.currency()), candidate,
                     mChecker.originOf(mPack.candidates, candidate).value["price"]);
    }

    void reportFaults(std::span<const PictureVerdict> verdicts) {
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            if (!verdicts[i].problem)
                continue;
            Problem problem = *verdicts[i].problem;
            const bool isSheet = mUsers[i].subject.table == nameOf(TableKind::Sheets);
            if (problem.code == codes::missingFile.name)
                problem = {codes::missingPicture, mUsers[i].place.location(),
                           concat("the picture ", mNeeds[i].path, " is missing; ",
                                  isSheet ? "restore it, or run maeul bake" : "add it, or correct the name")};
            problem.subject = mUsers[i].subject;
            mChecker.problems.push_back(std::move(problem));
        }
    }

    void reportTwins(std::span<const PictureVerdict> verdicts) {
        std::map<std::uint64_t, std::string_view> firstWith;
        for (const Candidate& candidate : mPack.candidates) {
            const auto sheet = mIndexOf.find(sheetPath(mPack, candidate.id));
            if (sheet == mIndexOf.end() || verdicts[sheet->second].problem)
                continue;
            const auto [first, isNew] = firstWith.try_emplace(verdicts[sheet->second].firstCell, candidate.id);
            if (!isNew)
                mChecker.report(codes::samePortrait, candidate,
                                mChecker.originOf(mPack.candidates, candidate).value["id"],
                                concat(candidate.id, " has the same portrait as ", first->second,
                                       "; change a layer of one, and run maeul bake"));
        }
    }

    Checker& mChecker;
    const Pack& mPack;
    const DiskFiles& mFiles;
    std::vector<PictureNeed> mNeeds;
    std::vector<User> mUsers;
    std::map<std::string, std::size_t> mIndexOf;
    std::map<std::string, bool> mHasFolder;
};

} // namespace

Problems checkPictures(const LoadedPack& loaded, const DiskFiles& files, const std::filesystem::path& cacheFile) {
    Checker checker(loaded);
    PictureRules(checker, files).run(cacheFile);
    checkLayers(checker, files);
    loaded.pack->settings.apply(checker.problems);
    return std::move(checker.problems);
}

} // namespace maeul::workshop
