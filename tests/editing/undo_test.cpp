#include "open_pack.hpp"

#include <maeul/base/random.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/fixes.hpp>
#include <maeul/workshop/rebalance.hpp>
#include <maeul/workshop/spreadsheet.hpp>

#include <ranges>

namespace maeul::test {
namespace {

using namespace workshop;

/// Any kind of edit, on any record. Many are refused.
Result<Edit> anyEdit(const WorkingCopy& working, Random& random) {
    const Grid grid = Grid::open(working.loaded(), random.pick(Grid::namesIn(*working.loaded()))).value();
    if (grid.size() == 0)
        return Failure("there is no record");
    const auto row = std::uint32_t(random.below(grid.size()));
    const std::string id(grid.id(row)), fresh = concat("new-", random.below(1000));
    const Column& column = random.pick(grid.columns());
    const std::string text =
        random.pick(Strings{"", "7", "bold", "wheat", grid.cell(random.below(grid.size()), column)});
    switch (random.below(grid.table() ? 9 : 4)) {
    case 0: return setCells(working, grid.name(), std::array{CellChange{id, column.name, text}});
    case 1: {
        const auto edit =
            importGrid(working, grid.name(), "a.tsv",
                       toClipboard({{grid.columns().front().name, column.name}, {id, text}, {fresh, text}}))
                .edit;
        return edit ? Result<Edit>(*edit) : Failure("it has errors");
    }
    case 2: return applyRebalance(working, proposeRebalance(working.pack()));
    case 3:
        for (const Problem& problem : checkRules(*working.loaded()))
            if (const std::vector<Fix> fixes = fixesFor(working, problem); !fixes.empty())
                return random.pick(fixes).make(working);
        return Failure("there is nothing to fix");
    case 4: return addRecord(working, {*grid.table(), fresh, id, false});
    case 5: return addRecord(working, {*grid.table(), fresh, id, true});
    case 6: return renameId(working, id, fresh);
    case 7: return swapRecords(working, {*grid.table(), row}, {*grid.table(), 0});
    default: return deleteRecords(working, std::array{RecordRef{*grid.table(), row}});
    }
}

} // namespace

TEST_CASE("Any run of edits is undone to the byte and redone to the byte") {
    const std::uint64_t seed = GENERATE(range(0, 8));
    CAPTURE(seed);
    Random random(seed);
    OpenPack pack;
    if (seed % 2 == 1)
        for (const char* file : {rosterFile, personasFile, "i18n/ko.json", "data/items.json"})
            pack.write(file, "\xEF\xBB\xBF" + replaced(pack.read(file), "\n", " // 메모\r\n"));
    const auto sometimesSave = [&] {
        if (random.below(8) == 0)
            pack.save();
    };
    const auto before = pack.contents();
    std::vector<WorkingCopy::Step> steps;
    while (steps.size() < 20) {
        if (const auto edit = anyEdit(pack.working, random); edit && !edit->files.empty()) {
            steps.push_back(pack.apply(edit));
            INFO(edit->title);
            const Strings codes = codesOf(pack.working.loaded()->problems);
            REQUIRE(std::ranges::count(codes, "syntax") + std::ranges::count(codes, "duplicate-key") == 0);
            sometimesSave();
        }
    }
    pack.save();
    const auto after = pack.contents();
    REQUIRE((after != before));

    for (const WorkingCopy::Step& step : std::views::reverse(steps)) {
        REQUIRE(pack.working.undo(step).empty());
        sometimesSave();
    }
    pack.save();
    CHECK((pack.contents() == before));
    for (const WorkingCopy::Step& step : steps) {
        REQUIRE(pack.working.redo(step).empty());
        sometimesSave();
    }
    pack.save();
    CHECK((pack.contents() == after));
}

} // namespace maeul::test
