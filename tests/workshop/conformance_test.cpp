#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/art/baker.hpp>
#include <maeul/art/pictures.hpp>
#include <maeul/art/vignette_player.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/display/display.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/parts.hpp>

#include <set>

namespace maeul::test {
namespace {

struct Shipped {
    DiskFiles files{shippedPack()};
    LoadedPack loaded = loadPack(files, {.parts = workshop::everyPart()});
    const Pack& pack = *loaded.pack;
    Display korean{loaded.pack, "ko"};

    static Strings sixOf(std::string_view role) {
        Strings ids;
        for (int number = 1; number <= 6; ++number)
            ids.push_back(concat(role, '-', number));
        return ids;
    }

    static Strings castOf(std::string_view role) {
        Strings ids = sixOf(role);
        ids.emplace_back(role);
        return ids;
    }

    std::vector<std::size_t> yieldCounts(std::string_view role) const {
        std::vector<std::size_t> counts;
        for (const std::string& id : sixOf(role))
            counts.push_back(villagerYields(pack, id).size());
        return counts;
    }

    void expectRoles() const {
        Strings rows;
        for (const Role& role : pack.roles) {
            std::string traits;
            for (const TraitView& trait : traitViews(pack, role, {}))
                traits += concat(trait.key, ' ');
            const Vignette& vignette = role.vignette.value();
            rows.push_back(concat(role.id, ' ', korean.name(role), ' ', nameOf(role.kind), ' ',
                                  nameOf(role.worksAt.value()), " | ", traits, "| ", vignette.animation, ' ',
                                  vignette.tool.empty() ? "-" : vignette.tool));
            CHECK(role.characterId() == role.id);
            CHECK(role.hasPouch() == traits.starts_with("gather"));
        }
        CHECK(rows == Strings{
                          "farmer 농부 gatherer worksite | gather pouch | thrust tool_hoe",
                          "woodcutter 나무꾼 gatherer worksite | gather pouch | tool_axe tool_axe",
                          "miner 광부 gatherer mine | gather pouch | tool_axe tool_pickaxe",
                          "fisher 어부 gatherer worksite | gather pouch | tool_rod tool_rod",
                          "cook 요리사 crafter kitchen | level repertoire | thrust -",
                          "blacksmith 대장장이 crafter forge | level repertoire | tool_hammer tool_hammer",
                          "warrior 전사 fighter dungeon | atk | slash_128 weapon_sword_arming",
                          "hunter 사냥꾼 gatherer worksite | gather pouch | shoot weapon_ranged_bow_normal",
                          "herbalist 약초꾼 forager net | gather pouch | thrust -",
                          "architect 건축가 builder buildings | level repertoire | thrust tool_shovel",
                          "furniture_maker 가구 장인 builder furniture | level repertoire | tool_hammer tool_hammer",
                      });
        for (const auto& [role, foot] : {std::pair("farmer", CardFoot::Pouch),
                                         {"cook", CardFoot::CraftingButton},
                                         {"warrior", CardFoot::Battle},
                                         {"herbalist", CardFoot::Net},
                                         {"architect", CardFoot::Project}})
            CHECK(cardFootOf(*pack.roles.get(role)) == foot);
    }

    void expectCandidates() const {
        Strings expected, found;
        for (const Role& role : pack.roles)
            for (const std::string& id : sixOf(role.id))
                expected.push_back(concat(id, ' ', role.id, id.back() <= '4' ? " gold" : " seals"));
        for (const Id<Candidate> id : pack.displayOrder) {
            const auto& one = pack.candidates[id];
            found.push_back(concat(one.id, ' ', pack.roles[one.role].id, ' ', nameOf(one.price.currency())));
        }
        CHECK(found.size() == 66);
        CHECK(found == expected);
    }

    void expectYields() const {
        using Counts = std::vector<std::size_t>;
        for (const char* role : {"farmer", "woodcutter", "fisher", "hunter", "herbalist"}) {
            const std::size_t chain = worksitesForRole(pack, pack.roles.find(role)).size();
            CHECK(chain > 1);
            CHECK(yieldCounts(role) == Counts{chain, chain, chain, chain, 1, 1});
        }
        CHECK(yieldCounts("miner") == Counts{7, 7, 7, 7, 1, 1});
        CHECK(yieldCounts("cook") == Counts{3, 5, 4, 7, 7, 8});
        CHECK(yieldCounts("blacksmith") == Counts{2, 3, 4, 4, 6, 6});
        CHECK(yieldCounts("warrior") == Counts(6, 18));
        CHECK(yieldCounts("architect") == Counts(6, 0));
        CHECK(yieldCounts("furniture_maker") == Counts(6, 0));
        CHECK(pack.mines.size() == 8);
        CHECK(std::ranges::count(pack.mines, true, &Mine::sealOnly) == 1);
        for (const auto& [role, material] : {std::pair("farmer", "황금 밀"),
                                             {"woodcutter", "신목 원목"},
                                             {"fisher", "심해 진주"},
                                             {"miner", "미스릴"}}) {
            const Id<Item> item = villagerYields(pack, concat(role, "-5")).at(0);
            CHECK(korean.name(pack.items[item]) == material);
            CHECK(std::ranges::count(villagerYields(pack, concat(role, "-1")), item) == 0);
        }
    }

    void expectPersonas() const {
        Strings rows;
        for (const Persona& persona : pack.personas) {
            const auto heads = std::ranges::count(pack.candidates, pack.personas.idOf(persona), &Candidate::persona);
            rows.push_back(concat(persona.id, ' ', korean.name(persona), ' ', heads));
            CHECK(persona.count == heads);
        }
        CHECK(rows == Strings{"diligent 성실한 7", "proud 자부심 강한 7", "meticulous 깐깐한 7", "gentle 온화한 6",
                              "quiet 말수 적은 6", "dreamer 몽상가 6", "stubborn 고집 센 5", "gruff 무뚝뚝한 5",
                              "wry 능청스러운 5", "cheerful 명랑한 4", "timid 조심스러운 4", "curious 호기심 많은 4"});
        CHECK(pack.minDistinctPerRole == 4);
    }

    void expectTexts() const {
        for (const char* locale : {"ko", "en"}) {
            const auto file = json::readDocument(files, concat("i18n/", locale, ".json"));
            for (const auto& [kind, count] :
                 {std::pair("name", 66U), {"intro", 66U}, {"line", 66U}, {"say", 36U}, {"persona", 12U}}) {
                std::multiset<std::string_view> texts;
                for (const json::Value text : file->root())
                    if (text.key().starts_with(concat("villager.", kind, '.')))
                        texts.insert(text.string());
                INFO(locale << ' ' << kind);
                CHECK(texts.size() == count);
                CHECK(std::set(texts.begin(), texts.end()).size() == count);
            }
        }
    }

    void expectPortraits() const {
        CHECK(cardPortraitSize == 36);
        CHECK(detailPortraitSize == 48);
        for (const auto& [role, row] : {std::pair("farmer", 6),
                                        {"cook", 6},
                                        {"woodcutter", 2},
                                        {"miner", 2},
                                        {"fisher", 2},
                                        {"blacksmith", 2},
                                        {"warrior", 2}})
            for (const std::string& id : castOf(role)) {
                INFO(id);
                const Sheet* sheet = pack.sheets.get(id);
                REQUIRE(sheet);
                CHECK(sheet->portrait.row == row);
                CHECK((sheet->portrait.width == 48 && sheet->portrait.height == 48));
            }
    }

    void expectCharacters() const {
        CHECK(pack.characters.size() == 78);
        CHECK(pack.sheets.size() == 78);
        REQUIRE(pack.characters.find("steward"));
        std::map<std::string_view, int> bodies{{nameOf(pack.characters.get("steward")->bodyType), 1}};
        for (const Role& role : std::span(pack.roles.records).first(7))
            for (const std::string& id : castOf(role.id))
                ++bodies[nameOf(pack.characters.records.at(pack.characters.find(id).index).bodyType)];
        CHECK((bodies == std::map<std::string_view, int>{{"female", 22}, {"male", 20}, {"teen", 8}}));
        for (const Sheet& sheet : pack.sheets)
            for (const auto& [name, strip] : sheet.animations)
                CHECK(strip.cell == (strip.ownFile ? 128 : 64));
    }

    void expectVignettes() const {
        CHECK((stage::actorFeet == Point{88, 108}));
        CHECK(toString(stage::actorScale) == "0.85");
        CHECK(pollIntervalMs == 400);
        for (const Role& role : pack.roles) {
            INFO(role.id);
            const VignetteChoice choice{pack.roles.idOf(role), pack.candidates.find(role.id + "-1"), {}, {0}};
            const auto player = art::VignettePlayer::open(pack, files, choice).value();
            const int cue = player.timeline().cueMs();
            CHECK((player.frame(0, 1).bounds() == Rect{0, 0, 224, 120}));
            CHECK(cue * 100 == 35 * player.timeline().cycleMs());
            CHECK(player.timeline().startOf(role.vignette->contactFrame.value()) == cue);
            CHECK((player.momentAt(cue, 1).iconOpacity > 0) == (role.kind != RoleKind::Builder));
            CHECK((player.momentAt(cue, 1).creature != Placement()) == (role.id == "warrior"));
        }
        std::set<std::string> mineBackgrounds;
        for (const Mine& mine : pack.mines) {
            const VignetteChoice choice{.role = pack.roles.find("miner"), .mine = pack.mines.idOf(mine)};
            mineBackgrounds.insert(files.read(vignetteScript(pack, choice).value().background).bytes);
        }
        CHECK(mineBackgrounds.size() == 8);
    }

    void expectBowOnlyWhenShooting() const {
        const auto library = art::LayerLibrary::open(files.pathOf(pack.settings.paths.layers)).value();
        for (const std::string& id : castOf("hunter")) {
            INFO(id);
            Character unarmed = *pack.characters.get(id);
            std::erase_if(unarmed.layers, [](const Layer& layer) { return layer.item == "weapon_ranged_bow_normal"; });
            const art::Image without = art::bake(art::planBake(unarmed, *library, {})).value().front().image;
            const art::Image with = art::readPicture(files, concat("sprites/characters/", id, ".png")).value();
            std::string rowsWithBow;
            for (int row = 0; row < with.height() / 64; ++row) {
                const Rect area{0, row * 64, with.width(), 64};
                rowsWithBow += with.cropped(area) == without.cropped(area) ? '-' : 'B';
            }
            CHECK(rowsWithBow == "----BBBB");
        }
    }
};

} // namespace

TEST_CASE("The shipped pack has every number that the design gives") {
    const Shipped shipped;
    REQUIRE(printed(workshop::checkEverything(shipped.loaded, shipped.files, {})) == noProblems);
    shipped.expectRoles();
    shipped.expectCandidates();
    shipped.expectYields();
    shipped.expectPersonas();
    shipped.expectTexts();
    shipped.expectPortraits();
    shipped.expectCharacters();
    shipped.expectVignettes();
    shipped.expectBowOnlyWhenShooting();
}

} // namespace maeul::test
